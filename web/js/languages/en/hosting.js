// The host's controls.

export default /** @type {const} */ ({
  // The host's controls
  "page.host.title": "Host", // A noun
  "page.host.pause": "Pause the game",
  "page.host.lock": "Lock: nobody new sits down",
  "page.host.list": "List on the home page, for anyone to join, stream viewers too",
  "page.host.odds": "Allow hints, live odds and reviews",
  "page.host.new_invite": "Replace invite",
  "page.host.add_bot": "Add a bot",
  "page.host.find": "Find a name",
  "page.host.more": "More options",
  "page.settings.title": "Rules and timers",
  "page.settings.advanced": "Advanced",
  "page.settings.apply": "Apply from the next round",

  // Offering the host a party
  "party_offer.label": "People are queueing",
  "party_offer.waiting": { other: "{count} waiting. At a party all play, on three shared hands." },
  "party_offer.accept": "Switch to a party",
  "party_offer.decline": "Not now",
  "party_offer.next_round": "The party starts with the next round, and seats the queue.",

  // The host's dialog
  // Strip is preset.strip
  "host.deck_advice":
    "With {players} playing, this shoe is shuffled every round or two. Six decks suit a group: choose the Strip preset.",
  "host.deck_advice_party":
    "With {players} playing, this shoe is shuffled every few rounds. Six decks suit a group: choose the Strip preset.",
  "host.replace_invite": "Replace the invite? The old link and code stop working for everyone who is not seated.",
  "host.also_unlisted": "The table also comes off the home page.",
  "host.invite_replaced": "The old invite no longer works. The new one is under Invite.",

  // The host's list of people
  "people.title": "People",
  "people.title_seated": { one: "People: {count} seated", other: "People: {count} seated" },
  "people.nobody_found": "Nobody here has that name.",
  // Small print beside a name, with commas between
  "people.is_queueing": "queueing",
  "people.is_no_seat": "no seat",
  "people.is_banned": "banned",
  "people.is_muted": "muted",
  "people.is_name_hidden": "name hidden",
  // Buttons, five to a row
  "people.mute": "Mute",
  "people.unmute": "Unmute",
  "people.hide_name": "Hide name",
  "people.show_name": "Show name",
  "people.remove": "Remove",
  "people.ban": "Ban",
  "people.unban": "Unban",
  "people.make_host": "Make host",
  // Questions before it is done
  "people.ask_remove": "Remove {name}?",
  "people.ask_ban": "Ban {name}? They can still watch, but not sit or chat.",
  "people.ask_give": "Give the table to {name} for good?",
  "people.ask_hand_over": "Hand the table over to {name}?",

  // The form for rules and timers
  "settings.name": "Table name",
  "settings.preset": "Preset",
  "settings.preset_custom": "Custom",
  "settings.preset_summary.custom": "Rules of your own, which are under Advanced.",
  "settings.preset_summary.classic": "One deck, with doubles, splits, surrender and insurance.",
  "settings.preset_summary.plain": "One deck, and only hit or stand.",
  "settings.preset_summary.strip": "Six decks, with every move.",
  "settings.preset_summary.downtown": "Two decks; the dealer hits soft 17; no surrender.",
  "settings.preset_summary.european": "Six decks and no hole card; double 9 to 11.",
  // Choices for field.turn_order
  "settings.turns_seats": "Table, in turn",
  "settings.turns_together": "Table, all at once",
  "settings.turns_party": "Party, up to 1,000",
  // Choices for field.double
  "settings.double_any": "Any two cards",
  "settings.double_9_to_11": "9 to 11",
  "settings.double_10_or_11": "10 or 11",
  "settings.double_none": "Nothing",
  "settings.no_limit": "No limit",
  "settings.next_round": "The changes apply from the next round.",
  "settings.add_decks": "Use {decks} decks, as side bets need",
});

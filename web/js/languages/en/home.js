// The home page.

export default /** @type {const} */ ({
  // The home page
  "home.tagline": "Blackjack with friends. Play money only.",
  "home.greeting": "Playing as {name}, with {bankroll} in the bank.",
  "home.arrival.title": "Move to this device",
  "home.arrival.note": "This link brings your name, bankroll and seats here.",
  "home.arrival.continue": "Continue here",
  "home.my_tables": "My tables",
  "home.seated": "Seated",
  "home.seated_with": "Seated, {chips:money}",
  "home.new_table": "New table",
  "home.kinds": "Kind of game",
  "home.kind.table": "Table, up to 7",
  "home.kind.table_note": "Each gets their own cards.",
  "home.kind.party": "Party, everyone plays",
  "home.kind.party_note": "Up to 1,000 each pick one of three hands, and choose what to do.",
  "home.kind.contest": "Contest, with a winner",
  "home.kind.contest_note": "Equal chips, a set number of rounds, and a podium.",
  "home.contest.as_party": "Play it as a party",
  "home.contest.party_note": "Up to 1,000 get the same cards, which makes it fair.",
  "home.contest.boxes_note": "Up to 1,000 each back one of three hands.",
  "home.contest.table_note": "Up to 7, each with their own cards.",
  "home.contest.terms": "Rounds and chips",
  "home.preset_summary.classic": "One deck, with doubles, splits, surrender and insurance.",
  "home.preset_summary.plain": "One deck, and only hit or stand.",
  "home.preset_summary.strip": "Six decks, with every move.",
  "home.preset_summary.downtown": "Two decks; the dealer hits soft 17; no surrender.",
  "home.preset_summary.european": "Six decks and no hole card; double 9 to 11.",
  "home.preset_summary.game_night": "Six decks, every move, and three hands to pick from.",
  "home.one_hand": "Everyone plays the same hand.",
  "home.create_table": "Create table",
  "home.create_contest": "Create contest",
  "home.table_name": "{name}’s table", // Keep it short: over 24 characters with the name, only the name is used
  "home.join_table": "Join a table",
  "home.table_code": "Table code",
  "home.join": "Join",
  "home.open_tables": "Open tables", // Tables that anyone may join
  "home.locked": "Locked: you can watch",
  "home.seats_taken": { one: "{count} of {seats} seats taken", other: "{count} of {seats} seats taken" },
  "home.full": "Full: you can queue",

  // The home page: what the game is, and a new table's name and password
  "home.pitch":
    "Get closer to 21 than the dealer, each on your own phone: a few of you at a table, a whole party around the TV, or a contest with a podium.",
  "home.picture": "Three friends at a blackjack table. One wins with an ace and a king.",
  "home.optional": "Optional",
  "home.rules_chosen": "Rules: {preset}",
  "home.password": "Server password",
  "home.password_note": "Asked for once. Friends who have your invite need none.",
  "home.only_list": "Only show the open tables",
  "home.none_listed": "There are none just now.",
});

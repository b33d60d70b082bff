// The invite, the menu and chat.

export default /** @type {const} */ ({
  // Inviting
  "page.invite.title": "Invite friends",
  "page.invite.scan": "Scan it, or type the code on the home page",
  "page.invite.link": "Link to play",
  "page.invite.copy_link": "Copy the link to play",
  "page.invite.watch_link": "Link that only watches, safe to stream",
  "page.invite.copy_watch_link": "Copy the link that only watches",
  "page.invite.streaming": "I am streaming: keep the invite out of the address bar",
  "page.invite.local": "These links work only on this computer. For friends on your wifi, start Holecard with {flag}.",
  "page.invite.tv": "TV view",
  "page.invite.stream": "TV view for a stream",

  // The menu
  "page.menu.in_standings": "Who is winning",
  "page.menu.in_history": "Past nights, rounds",
  "page.menu.more_chips": "More chips",
  "page.menu.add_chips": "Add chips",
  "page.menu.refill": "Refill", // A verb: take free money, having none
  "page.menu.sit_out": "Sit out",
  "page.menu.leave": "Leave table",
  "page.menu.sound": "Sound",
  "page.menu.stand_on_21": "Stand on 21 for me",
  "page.menu.shortcuts": "Keyboard shortcuts",

  // Rules and strategy
  "page.rules.title": "Rules",
  "page.rules.aim": "Get nearer to 21 than the dealer without going over. Picture cards count 10, and an ace 1 or 11.",
  "page.rules.changing": "The host has changed the rules, from the next round.",
  "page.strategy.title": "Basic strategy",
  "page.strategy.tables": "Your hand down the side, the dealer’s card across",
  "page.strategy.note": "For this table’s rules and a full shoe, with the dealer’s card across the top.",
  "page.strategy.fallbacks": "A small letter is the move when the first is not allowed.",
  "page.strategy.insurance": "Decline insurance.",

  // Chat
  "chat.sending": "Sending: {text}",

  // Saving a file, from any dialog
  "history.download_gone": "The download failed: the server no longer has it.",
  "history.download_too_many": "The download failed: there have been too many. Try again in a minute.",
  "history.download_refused": "The download failed: the server cannot give it just now. Try again.",
  "history.download_offline": "The download failed: the server cannot be reached. Check your connection and try again.",

  // The menu
  "menu.bankroll": "Your bankroll is {bankroll:money}.",
  "menu.watching": "You are watching.",
});

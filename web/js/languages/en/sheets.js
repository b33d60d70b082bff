// The invite, the menu and chat.

export default /** @type {const} */ ({
  // Inviting
  "page.invite.title": "Invite friends",
  "page.invite.streaming": "I am streaming: hide the invite",
  "invite.play.scan": "Scan it, or type the code on the home page",
  "invite.play.link": "Link to play",
  "invite.play.copy": "Copy the link to play",
  "invite.watch.scan": "Scan it to watch. It is safe to stream.",
  "invite.watch.link": "Link to watch",
  "invite.watch.copy": "Copy the link to watch",
  "invite.copy_unseen": "Copy the invite unseen",
  "page.invite.local": "These links work only on this computer. For friends on your wifi, start Holecard with {flag}.",
  "page.invite.tv": "TV view",

  // The menu
  "page.menu.in_standings": "Who is winning, ledger",
  "page.menu.in_history": "Past nights, rounds",
  "page.menu.in_host": "The game, its rules and its people",
  "page.menu.in_rules": "And how to play",
  "page.menu.in_account": "Name, language, sound",
  "page.menu.more_chips": "More chips",
  "page.menu.add_chips": "Add chips",
  "page.menu.refill": "Refill", // A verb: take free money, having none
  "page.menu.sit_out": "Sit out",
  "page.menu.leave": "Leave table",

  // Rules and strategy
  "page.rules.title": "Rules",
  "page.rules.aim": "Get nearer to 21 than the dealer without going over. Picture cards count 10, and an ace 1 or 11.",
  "page.rules.changing": "The host has changed the rules, from the next round.",
  "page.strategy.title": "Basic strategy",
  "page.strategy.tables": "Your hand down the side, the dealer’s card across",
  "page.strategy.note": "For this table’s rules and a full shoe, with the dealer’s card across the top.",
  "page.strategy.fallbacks": "Small letters are the move when the first is not allowed.",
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

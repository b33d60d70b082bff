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
  "home.game_night": "Game night",
  "home.game_night_note": "A contest with a podium, for up to 1,000",
  "home.casual_table": "Casual table",
  "home.casual_table_note": "Up to 7 friends. Come and go.",
  "home.practise": "Practise",
  "home.practise_note": "Alone, with a tip after each move",
  "home.where": "Hold it at",
  "home.same_season": "Your table’s invite and season go on",
  "home.end_cash_play":
    "Friends are seated at {name}. End their cash play after this round, and open a game night there?",
  "home.a_new_table": "A new table",
  "home.table_name": "{name}’s table", // Keep it short: over 24 characters with the name, only the name is used
  "home.table_code": "Table code",
  "home.join": "Join",
  "home.open_tables": "Open tables", // Tables that anyone may join
  "home.locked": "Locked: you can watch",
  "home.seats_taken": { one: "{count} of {seats} seats taken", other: "{count} of {seats} seats taken" },
  "home.full": "Full: you can queue",

  // The home page: what the game is, and the server's password
  "home.pitch":
    "Get closer to 21 than the dealer, each on your own phone: a few of you at a table, a whole party around the TV, or a contest with a podium.",
  "home.picture": "Three friends at a blackjack table. One wins with an ace and a king.",
  "home.password": "Server password",
  "home.password_note": "Asked for once. Friends who have your invite need none.",
  "home.only_list": "Only show the open tables",
  "home.none_listed": "There are none just now.",
});

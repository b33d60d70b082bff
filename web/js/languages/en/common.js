// Words that many screens use.

export default /** @type {const} */ ({
  // The language itself
  language_tag: "en",
  language: "Language",
  ordinal: { one: "{count}st", two: "{count}nd", few: "{count}rd", other: "{count}th" },

  // Words that many screens use
  close: "Close",
  copy: "Copy",
  you: "You",
  dealer: "Dealer",
  rounds: { one: "{count} round", other: "{count} rounds" },
  players: { one: "{count} player", other: "{count} players" },
  "move.hit": "Hit",
  "move.stand": "Stand",
  "move.double": "Double",
  "move.split": "Split",
  "move.surrender": "Surrender",
  "move.insure": "Insure",
  "move.decline": "Decline",
  only_this_computer:
    "This link works only on this computer. For other devices on your wifi, start Holecard with --lan.",
  your_name: "Your name",
  have_recovery_code: "I have a recovery code",
  and_more: { one: "and {count} more", other: "and {count} more" }, // Under a list of players
  only_this_computer_short: "Only on this computer: start Holecard with --lan",
  scan_to_watch: "Full: scan to watch",
  scan_to_join: "Scan to join",
  next: "Next",
  "preset.classic": "Classic",
  "preset.plain": "Plain",
  "preset.strip": "Strip", // As in the Las Vegas Strip
  "preset.downtown": "Downtown", // As in downtown Las Vegas
  "preset.european": "European",
  "preset.game_night": "Game night",
  hidden_name: "(name hidden)",
  no_name: "(no name)",
  bot_tag: "(bot)",

  // The house edge, charts and codes, on several pages
  "house_edge.figure": "House edge {edge}, against the best play from a full shoe.",
  "house_edge.working": "Working out the house edge…",
  "line_chart.rounds": "Rounds {first} to {last}",
  "qr.label": "QR code of the link",
  copy_done: "Copied",
  go_home: "Go to the home page",
});

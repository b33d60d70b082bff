// Checking the shuffle.

export default /** @type {const} */ ({
  // The check of the shuffle
  "page.fairness.title": "Is the shuffle fair?",
  "page.fairness.how":
    "Before a shoe is dealt, the server locks in a secret and each player’s browser adds randomness of its own. The order comes from all of them, so nobody chooses it. Afterwards the secret is shown, and this browser redoes the shuffle and compares it with the cards that you saw.",
  "page.fairness.checked": "Checked by this browser",
  "page.fairness.none": "None yet. A shoe is checked when it is next shuffled.",
  "page.fairness.now": "Now",
  "page.fairness.commitment": "The server’s commitment to it: {commitment}", // To the shoe in use
  "page.fairness.limits":
    "What this cannot show: whoever runs the server can look at the shoe, and could change this page. {command} checks a download without it.",

  // Checking the shuffle
  // The mark on the shoe as a screen reader says it
  "fairness.mark_waiting": "Shuffle: no shoe checked yet",
  "fairness.mark_passed": "Shuffle: checked",
  "fairness.mark_noted": "Shuffle: checked, with a note",
  "fairness.mark_failed": "Shuffle: a shoe failed its check",
  "fairness.made_with": "Shuffled by the server with {names}.",
  "fairness.made_with_many": { other: "Shuffled by the server with {count} players." },
  "fairness.late": {
    one: "One player’s randomness did not arrive in time, as when a connection drops.",
    other: "The randomness of {count} players did not arrive in time, as when a connection drops.",
  },
  "fairness.often_late": "Other recent shoes also lack that of {names}.",
  "fairness.own_part_late": "Your own randomness is not in it.",
  "fairness.server_alone": "No browser had a part in it, so the server shuffled it alone.",
  "fairness.saw_none": "You saw none of its cards.",
  "fairness.cards_match": { other: "All {count} cards that you saw match." },
  "fairness.own_part": "Your own randomness is in it.",
  "fairness.redrawn": "The server began its shuffle again, as it does after a restart.",
  "fairness.often_redrawn":
    "That has happened to several recent shoes. Unless it keeps restarting, the server may be choosing between orders.",
  "fairness.went_back": "The table went back to an earlier round, as it does when a backup is restored.",
  "fairness.warning": "Warning: shoe {shoe} was not dealt as promised.",
  "fairness.tap_for_why": "Tap to see why.",
  "fairness.in_use": "Shoe {shoe} is in use.",
  "fairness.coming": "Shoe {shoe} comes with the next deal.",
  "fairness.failed": "Shoe {shoe} FAILED",
  "fairness.passed": "✓ Shoe {shoe} checks out",
  "fairness.download_shoe": "Download shoe {shoe}",
  "fairness.download": "Download",

  // Why a shoe failed its check: "it" is the shoe. Browsers store these keys, so they must not be renamed.
  "fairness.fault_not_a_shoe": "What the server gave out for it is not a shoe.",
  "fairness.fault_commitment": "Its commitment is not the one that was shown before the deal.",
  "fairness.fault_secret": "Its secret is not the one that the server committed to.",
  "fairness.fault_players": "Its list of players was changed after it was fixed.",
  "fairness.fault_left_out": "The randomness that {name} revealed was left out.",
  "fairness.fault_pledge": "The randomness of {name} is not what they pledged.",
  "fairness.fault_decks": "It has an impossible number of decks.",
  "fairness.fault_order": "Its order is not the one that the secret and the randomness give.",
  "fairness.fault_undealt": "It was put aside without being dealt.",
  "fairness.fault_skip": "Its rounds skip to {round}.",
  "fairness.fault_not_from_top": "Round {round} was not dealt from the top of the shoe.",
  "fairness.fault_hands": "The hands of round {round} are not the cards drawn.",
  "fairness.fault_round_missing": "Round {round}, which this browser saw, is missing from it.",
  "fairness.fault_not_as_seen": "Round {round} is not as this browser saw it dealt.",
  "fairness.fault_dealt_after": "Round {round} was dealt from it after its secret was out.",
  "fairness.fault_no_secret": "It has retired, but the server does not give out its secret.",
});

// A party of more than 30.

export default /** @type {const} */ ({
  // Under a large figure, which is the count: "612" "of 1,000 have bet".
  "crowd.have_bet": { one: "of {of} has bet", other: "of {of} have bet" },
  "crowd.staked": "{amount:money} bet in all",
  // Under the commonest hands.
  "crowd.other_hands": { one: "{count} with another hand", other: "{count} with other hands" },
  // A round's headline: the players' net winnings, all together.
  "crowd.room_takes": "The room takes {amount:money}",
  // For a screen reader: the label of one's two neighbours in the standings.
  "crowd.neighbours": "Just above and below you",
  // The host's list of people.
  "crowd.find_anyone": "Only some are listed. Type a name to find anyone.",
  "crowd.many_found": { other: "{count} have that in their name. Type more of it." },
  "crowd.find_to_move": "Find someone to move",
  "crowd.first_rows": { other: "Only the first {count} are listed. The ledger’s download has everyone." },
  // A place on the podium that is shared by too many to count. The first is the {names} of result.shared.
  "crowd.names_and_many": "{first}, {second} and many others",
  "crowd.and_many": "and many more",
  // The check of a shoe.
  "crowd.not_drawn": "In a large party, up to 30 browsers are drawn by lot to take part. Yours was not one of them.",
});

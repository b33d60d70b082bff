// A party of more than 30, and the audience, which the watchers play together by their votes.

export default /** @type {const} */ ({
  // Under a large figure, which is the count: "612" "of 1,000 have bet".
  "crowd.have_bet": { one: "of {of} has bet", other: "of {of} have bet" },
  "crowd.staked": "{amount:money} bet in all",
  // Under the commonest hands.
  "crowd.other_hands": { one: "{count} with another hand", other: "{count} with other hands" },
  // A round's headline: the players' net winnings, all together.
  "crowd.backers_take": {
    one: "Those who picked it take {amount:money}",
    other: "Those who picked them take {amount:money}",
  }, // By the count of winning hands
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
  // In place of a player's name
  "audience.name": "Audience",
  "audience.title": "The audience’s vote",

  // The host's controls
  "audience.add": "Let the audience play",
  "audience.share": "Share the audience’s link",
  "audience.remove": "Stop the audience playing",
  "audience.reactions": "Allow reactions from watchers",
  "audience.how":
    "Anyone who opens this link votes on the audience’s bet and moves. They need no name, and cannot sit or chat.",
  "audience.link": "Link to watch and vote",
  "audience.stream": "TV view for a stream",

  // Under the TV's two QR codes: one line of about twelve letters
  "audience.scan": "Scan to vote",
  "audience.scan_to_join": "Scan to join",

  // How a vote fell: one short line. {choice} is a move or the bet
  "audience.plays": "The audience plays too",
  "audience.voting": "The audience votes…",
  "audience.decided": { one: "{choice} · {count} vote", other: "{choice} · {count} votes" },
  "audience.by_the_book": "No votes, so by the book: {choice}",
  "audience.bet": "Bet {amount:money}",
  "audience.no_bet": "No votes, so no bet",

  // For a voter
  "audience.you_play": "You vote on the audience’s hand",
  "audience.join_vote": "Just vote",
  "audience.take_seat": "Take a seat",
  "audience.vote": "Vote",
  "audience.vote_amount": "Vote {amount:money}",
  "audience.voted": "Vote cast",
  "audience.vote_on_bet": "Vote on the bet, {low:money} to {high:money}",
  "audience.vote_now": "Vote now",
  "audience.vote_on_hand": "Vote · hand {number} of {hands}",
  "audience.spoken_vote": "Vote now, with {total} against {card}: {moves}.",
  "audience.your_vote": "Your vote: {choice}",
  "audience.has_decided": "The audience has decided",
  "audience.bet_sealed": "The audience’s bet is sealed",
  "audience.net_before": "Previous round: {net:signed}",
  "audience.came": "The audience came {place}",
  "audience.wins": "The audience wins {amount:money}",
  "audience.loses": "The audience loses {amount:money}",
  "audience.breaks_even": "The audience breaks even",

  // These two share a line of a phone. The book is the strategy chart
  "audience.with_crowd": "With the crowd {agreed}/{of}",
  "audience.with_book": "With the book {agreed}/{of}",
});

// A party.

export default /** @type {const} */ ({
  // A party: the screen as a whole
  "party.pitch":
    "Up to 1,000 people are dealt one hand. Each chooses in secret what to do with it, and then the room sees who dared. The link and the TV view are under Invite.",
  // The people at the party.
  "party.room": "The room",
  "party.seconds_left": "Seconds left",

  // A party: the player's own hand
  "party.your_hand": "Your hand",
  "party.next_deal": "You are in from the next deal",
  "party.may_change_bet": "You can change your bet until the deal",
  "party.bet_is_in": "Your bet is in",
  "party.how_to_play": "Everyone gets the same cards, and chooses in secret. Tap chips to bet.",
  "party.insured": "Insured",
  "party.chosen": "You have chosen",
  "party.you_broke_even": "You broke even",
  "party.bet_sealed": "Your bet is sealed",
  "party.amount_sealed": "Your {amount:money} is sealed",
  // {move} is the label of its button.
  "party.you_chose": "You chose {move}",
  "party.you_won": "You won {amount:money}",
  "party.you_lost": "You lost {amount:money}",

  // A party: for a screen reader
  // Closes a headline or a label with a full stop.
  "party.spoken": "{news}.",
  "party.spoken_choice": "You chose {move}.",
  // {score} is an amount of money.
  "party.spoken_place": "You are {place:ordinal} of {players}, with {score}.",
  // After the name of someone whom the room is waiting for.
  "party.awaited": "awaited",

  // The room: headings over those who played their hand alike. Keep them short
  "room.group.betting": "In the room",
  "room.group.everyone": "Everyone",
  "room.group.stood": "Stood",
  "room.group.doubled": "Doubled",
  "room.group.split": "Split",
  "room.group.split_doubled": "Split and doubled",
  "room.group.surrendered": "Surrendered",
  "room.group.others": "Other hands",
  "room.group.hit_once": "Hit",
  "room.group.hit_twice": "Hit twice",
  // Three or more.
  "room.group.hit_times": { one: "Hit {count} times", other: "Hit {count} times" },

  // The room: what it has just done, as clauses joined by commas: "8 hit, you stood, Dev doubled". Keep them short
  // `you` opens the line and `you_later` follows a comma. `both` and `all` stand alone. A {count} is of people, and is 1 only at a large party.
  "room.hit.you": "You hit",
  "room.hit.you_later": "you hit",
  "room.hit.name": "{name} hit",
  "room.hit.some": { one: "{count} hit", other: "{count} hit" },
  "room.hit.both": "Both hit",
  "room.hit.all": { one: "All {count} hit", other: "All {count} hit" },
  "room.stand.you": "You stood",
  "room.stand.you_later": "you stood",
  "room.stand.name": "{name} stood",
  "room.stand.some": { one: "{count} stood", other: "{count} stood" },
  "room.stand.both": "Both stood",
  "room.stand.all": { one: "All {count} stood", other: "All {count} stood" },
  "room.double.you": "You doubled",
  "room.double.you_later": "you doubled",
  "room.double.name": "{name} doubled",
  "room.double.some": { one: "{count} doubled", other: "{count} doubled" },
  "room.double.both": "Both doubled",
  "room.double.all": { one: "All {count} doubled", other: "All {count} doubled" },
  "room.split.you": "You split",
  "room.split.you_later": "you split",
  "room.split.name": "{name} split",
  "room.split.some": { one: "{count} split", other: "{count} split" },
  "room.split.both": "Both split",
  "room.split.all": { one: "All {count} split", other: "All {count} split" },
  "room.surrender.you": "You surrendered",
  "room.surrender.you_later": "you surrendered",
  "room.surrender.name": "{name} surrendered",
  "room.surrender.some": { one: "{count} surrendered", other: "{count} surrendered" },
  "room.surrender.both": "Both surrendered",
  "room.surrender.all": { one: "All {count} surrendered", other: "All {count} surrendered" },
  "room.won.you": "You won",
  "room.won.you_later": "you won",
  "room.won.name": "{name} won",
  "room.won.some": { one: "{count} won", other: "{count} won" },
  "room.won.both": "Both won",
  "room.won.all": { one: "All {count} won", other: "All {count} won" },
  "room.even.you": "You broke even",
  "room.even.you_later": "you broke even",
  "room.even.name": "{name} broke even",
  "room.even.some": { one: "{count} broke even", other: "{count} broke even" },
  "room.even.both": "Both broke even",
  "room.even.all": { one: "All {count} broke even", other: "All {count} broke even" },
  "room.lost.you": "You lost",
  "room.lost.you_later": "you lost",
  "room.lost.name": "{name} lost",
  "room.lost.some": { one: "{count} lost", other: "{count} lost" },
  "room.lost.both": "Both lost",
  "room.lost.all": { one: "All {count} lost", other: "All {count} lost" },

  // The room: the headline until then
  "room.same_cards": "Everyone plays the same cards",
  "room.place_bets": "Place your bets",
  "room.place_last_bets": "Last round. Place your bets",
  "room.insurance": "The dealer shows an ace. Insurance?",
  // Everyone's total, against the dealer's card. {rank} is from 2 to 10, but not 8.
  "room.hard_against.number": "{total} against a {rank}",
  "room.hard_against.eight": "{total} against an 8",
  "room.hard_against.jack": "{total} against a jack",
  "room.hard_against.queen": "{total} against a queen",
  "room.hard_against.king": "{total} against a king",
  "room.hard_against.ace": "{total} against an ace",
  "room.soft_against.number": "Soft {total} against a {rank}",
  "room.soft_against.eight": "Soft {total} against an 8",
  "room.soft_against.jack": "Soft {total} against a jack",
  "room.soft_against.queen": "Soft {total} against a queen",
  "room.soft_against.king": "Soft {total} against a king",
  "room.soft_against.ace": "Soft {total} against an ace",
  // {against} is one of those. None may suggest a move. With several hands, {total} are those that might bust.
  "room.ask.plain": "{against}. Your move",
  "room.ask.dare": "{against}. Who dares?",
  "room.ask.dare_on": "{against}. Who dares on {total}?",

  // The room: the line under the headline
  // On a phone. {news} is such as "7 won, 5 lost". The other two count people by their totals; keep them short.
  "phone.room_result": "The room: {news}",
  "phone.on_total": { one: "{count} on {total}", other: "{count} on {total}" },
  "phone.bust": { one: "{count} bust", other: "{count} bust" },
  "room.paused": "The host has paused the game",
  // {count} people out of {of}; {names} is one name or two.
  "room.to_bet.some": { one: "{count} of {of} yet to bet", other: "{count} of {of} yet to bet" },
  "room.to_bet.names": { one: "Waiting for {names} to bet", other: "Waiting for {names} to bet" },
  "room.to_bet.you": "Waiting for you to bet",
  "room.to_bet.you_and_name": "Waiting for you and {name} to bet",
  "room.to_bet.name_and_you": "Waiting for {name} and you to bet",
  "room.to_choose.some": { one: "{count} of {of} yet to choose", other: "{count} of {of} yet to choose" },
  "room.to_choose.names": { one: "Waiting for {names} to choose", other: "Waiting for {names} to choose" },
  "room.to_choose.you": "Waiting for you to choose",
  "room.to_choose.you_and_name": "Waiting for you and {name} to choose",
  "room.to_choose.name_and_you": "Waiting for {name} and you to choose",
  // A side bet has won. {names} is up to three names, of which one may be the `you` that follows; more people are a {count}.
  "room.side_hit.names": { one: "★ {bet} hit for {names}", other: "★ {bet} hit for {names}" },
  "room.side_hit.you": "you",
  "room.side_hit.some": { one: "★ {bet} hit for {count}", other: "★ {bet} hit for {count}" },
  // Likewise.
  "room.insured.names": { one: "Insured: {names}", other: "Insured: {names}" },
  "room.insured.you": "you",
  "room.insured.some": { one: "Insured: {count}", other: "Insured: {count}" },
  "room.even_money.names": { one: "Even money: {names}", other: "Even money: {names}" },
  "room.even_money.you": "you",
  "room.even_money.some": { one: "Even money: {count}", other: "Even money: {count}" },
  "room.not_in_round": { one: "{count} not in this round", other: "{count} not in this round" },

  // The board of places
  // Up by {rise} places.
  "board.climbed": "▲{rise} to {place:ordinal}",
  "board.place_of": "{place:ordinal} of {players}",

  // A party with several hands. {boxes} is 2 or 3, and a hand's {letter} is A, B or C
  "box.name": "Hand {letter}",
  "box.pick": "Pick a hand",
  "box.all": "How the hands fare",
  // Beside a hand's letter, where room is tight.
  "box.yours": "Yours",
  "box.nobody": "Nobody",
  "box.unpicked": "Nobody picked it",
  "box.invitation": "Pick one of {boxes} hands, and play it your way",
  "box.pitch":
    "Up to 1,000 people each pick one of {boxes} hands. Each chooses in secret what to do with it, and then the room sees who dared. The link and the TV view are under Invite.",
  "box.lobby_pitch": "Everyone picks one of {boxes} hands. Bets and choices are secret.",
  "box.lesson": "Before the deal, pick one of {boxes} hands.",
  "box.add_decks": "Use {decks} decks, enough for several hands",
  "box.how_to_play": "Pick a hand, and tap chips to bet. All who pick it get the same cards.",
  // For a screen reader: "Hand A: 13, 20." or "Hand B: 3 won, 1 lost."
  "box.spoken": "{hand}: {news}.",
  // A round's headline. {letters} is one letter, or in the longer forms two.
  "box.wins": "Hand {letters} wins!",
  "box.several_win": "Hands {letters} win!",
  "box.blackjack": "Blackjack for hand {letters}!",
  "box.blackjacks": "Blackjack for hands {letters}!",

  // A round's story: a short title, and then its lines. {score} is an amount of money, and {top} is 10 or 20
  "story.leads": "{name} takes the lead!",
  "story.team_leads": "New leading team: {name}!",
  "story.leads_from": "Up from {was:ordinal}, with {score}",
  "story.leads_from_far": "From outside the top {top}, with {score}",
  "story.leads_alone": "Alone at the top, with {score}",
  "story.team_line": "Now the best team, by average place",
  "story.comeback": "What a comeback, {name}!",
  "story.comeback_from": "From {was:ordinal} to {place:ordinal}",
  "story.comeback_from_far": "From outside the top {top} to {place:ordinal}",
  "story.dared": "{name} dared, and won!",
  "story.dared_stand": "Stood on {total}: the only win among {backers} with those cards",
  "story.dared_hit": "Hit to {total}: the only win among {backers} with those cards",
  "story.dared_double": "Doubled: the only win among {backers} with those cards",
  "story.dared_split": "Split: the only win among {backers} with those cards",
});

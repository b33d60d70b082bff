// Hints, the chart and the lesson.

export default /** @type {const} */ ({
  // The basic-strategy chart
  "strategy.working": "Working the chart out…",
  // Kinds of hand, in a narrow column
  "strategy.hard": "Hard",
  "strategy.soft": "Soft",
  "strategy.pair": "Pair",
  // One or two characters of the move's name, with which no other move's begins
  "strategy.letter_hit": "H",
  "strategy.letter_stand": "St",
  "strategy.letter_double": "D",
  "strategy.letter_split": "Sp",
  "strategy.letter_surrender": "Su",
  // A cell as a screen reader says it
  "strategy.do_hit": "hit",
  "strategy.do_stand": "stand",
  "strategy.do_double": "double",
  "strategy.do_split": "split",
  "strategy.do_surrender": "surrender",
  "strategy.or_else": "{first}, or else {second}",

  // A hint's reasons. {move} and {other} are the hint.move words, {up} is the dealer's card (2 to 10, or card.ace and the like). 55 letters at most
  "hint.why.either": "Either is fine: {move} or {other}",
  "hint.why.cards_left": "The cards left call for an unusual move: {move}",
  "hint.why.long_run": "Best in the long run: {move}",
  "hint.why.dealer_weak": "The dealer’s {up} is weak: {move}",
  "hint.why.dealer_strong": "The dealer’s {up} is strong: {move}",
  "hint.why.strong_hand": "{total} is a strong hand: {move}",
  "hint.why.good_enough": "{total} is good enough here: {move}",
  "hint.why.likely_bust": "A card would probably take you over 21: {move}",
  "hint.why.unlikely_bust": "Most cards will not take you over 21: {move}",
  "hint.why.cannot_bust": "No card can take you over 21: {move}",
  "hint.why.soft_hand": "Your ace can count 1, so a card is safe: {move}",
  "hint.why.good_start": "One card often makes {total} a strong hand: {move}",
  "hint.why.two_aces": "Each ace is a good start: {move}",
  "hint.why.two_eights": "16 is poor, and two 8s do better: {move}",
  "hint.why.two_hands": "Two hands do better than one here: {move}",
  "hint.why.likely_loss": "You would probably lose, so save half: {move}",
  "hint.why.few_tens": "Insurance loses in the long run: {move}",
  "hint.why.many_tens": "Unusually many 10-point cards are left: {move}",
  "hint.why.keep_blackjack": "Your blackjack wins more on average: {move}",

  // What a hint advises, after its colon. Each should point to its button
  "hint.move.hit": "hit",
  "hint.move.stand": "stand",
  "hint.move.double": "double",
  "hint.move.split": "split",
  "hint.move.surrender": "surrender",
  "hint.move.insure": "insure",
  "hint.move.even_money": "take even money",
  "hint.move.decline": "say no",

  // The rest of the hint's line
  "hint.spoken": "Hint. {hint}",
  "hint.stale": "Before the latest card was dealt: {move}",
  "hint.waiting": "Working it out…",
  "hint.on_your_turn": "Your hint comes on your turn",
  "hint.no_odds": "No odds: too few cards were left",
  "hint.figures": "What each move wins on average",
  "hint.figures_sign": "$",

  // Under a move's name until it is learnt. Hit and stand: 20 letters at most. The others: two lines of 16
  "caption.hit": "Take a card",
  "caption.stand": "No more cards",
  "caption.double": "Double the bet, one more card",
  "caption.split": "Make a pair two hands, two bets",
  "caption.surrender": "Give up, keep half the bet",
  "caption.insure": "Bet that the dealer has blackjack",
  "caption.decline": "Play on without it",
  "caption.even_money.insure": "A smaller win, but sure",
  "caption.even_money.decline": "Win more, unless the dealer ties",

  // How to play. A step's words should stay under 150 letters in all
  "lesson.title": "How to play",
  "lesson.skip": "Skip",
  "lesson.next_label": "Next step",
  "lesson.back": "Previous step",
  "lesson.done": "Got it",
  "lesson.progress": "Step {number} of {steps}",
  "lesson.aim.title": "New to blackjack?",
  "lesson.aim.words": "Get nearer to 21 than the dealer, without going over.",
  "lesson.aim.tie": "A tie returns your bet.",
  "lesson.aim.party": "Everyone gets the same cards, and chooses in secret.",
  "lesson.aim.you": "You {total}",
  "lesson.aim.dealer": "Dealer {total}",
  "lesson.count.title": "Add up your cards",
  "lesson.count.words":
    "J, Q and K count 10. An ace counts 11, or 1 if that would be too much. The rest count their number.",
  "lesson.moves.title": "Hit or stand",
  "lesson.moves.words": "Hit to take a card, and stand to stop. Over 21, you lose.",
  "lesson.moves.dealer": "Then the dealer draws to 17 or more.",
  "lesson.moves.dealer_soft_17": "Then the dealer draws to 17, and on a 17 with an ace as 11.",
  "lesson.bet.title": "Tap a chip to bet",
  "lesson.bet.words":
    "A {bet:money} bet wins {bet:money}. Be dealt an ace and a 10-point card, a blackjack, and it wins {blackjack:money}.",
  "lesson.bet.contest": "End with the most chips to win the contest.",
});

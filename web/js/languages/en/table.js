// The table's screen.

export default /** @type {const} */ ({
  // The table's top bar. Its four buttons share one line of a phone: about 8 letters each
  "page.bar.home": "Holecard home",
  "page.bar.strategy": "Strategy",
  "page.bar.chat": "Chat",
  "page.bar.invite": "Invite",
  "page.bar.menu": "Menu",

  // The felt
  "page.felt.shuffle": "Shuffle", // A noun: it opens the check of the shuffle
  "page.felt.rules": "Main rules",
  "page.felt.log": "What happens at the table",
  "page.mark.host": "Host:", // This and the next are read out for a star before a name
  "page.mark.side_bet_hit": "Side bet hit:",

  // Chat
  "page.chat.close": "Close chat",
  "page.chat.lines": "Chat lines",
  "page.chat.empty": "Nobody has said anything yet.",
  "page.chat.reactions": "Reactions",
  "page.chat.name": "Name to chat under",
  "page.chat.message": "Message",
  "page.chat.send": "Send",

  // The controls
  "page.controls.title": "Your controls",
  "page.controls.hint": "Hint",
  "page.controls.buy_in": "Buy-in",
  "page.controls.twice": "×2, twice the bet", // It has to begin with ×2, which the button shows
  "page.controls.clear": "Clear", // A narrow button that empties the bet
  "page.controls.amount": "Bet in dollars",
  "page.controls.rebet": "Rebet", // A narrow button: the same bet as last time
  "page.controls.leave_queue": "Leave the queue",
  "page.controls.away": "You are away. The others play on without you.",
  "page.controls.back": "I’m back",
  "page.controls.other_table": "Go to that table",

  // Cards, as a screen reader names them. {rank} is a number or one of the four words.
  "card.ace": "ace",
  "card.jack": "jack",
  "card.queen": "queen",
  "card.king": "king",
  "card.of_spades": "{rank} of spades",
  "card.of_hearts": "{rank} of hearts",
  "card.of_diamonds": "{rank} of diamonds",
  "card.of_clubs": "{rank} of clubs",
  "card.face_down": "face-down card",

  // Under a hand, where there is room for about 16 letters
  "hand.soft": "soft {total}",
  "hand.dealer_busts": "Dealer busts",
  "outcome.void": "Void",
  "outcome.surrender": "Surrendered",
  "outcome.bust": "Bust",
  "outcome.blackjack": "Blackjack",
  "outcome.dealer_blackjack": "Dealer blackjack",
  "outcome.push": "Push", // A tie
  "outcome.even_money": "Even money",
  "outcome.twenty_one": "Twenty-one",
  "outcome.dealer_bust": "Dealer bust", // The player has won by it
  "outcome.win": "Win",
  "outcome.lose": "Lose",

  // The felt and its seats, which are narrow
  "felt.cards_left": { one: "{count} card", other: "{count} cards" },
  "felt.seat": "Seat {number}",
  "felt.last_round": "Previous round",
  "felt.open_seat": "Open seat",
  "felt.insured": "insured",
  "felt.even_money": "even money",
  "felt.leaving": "leaving",
  "felt.away": "away",
  "felt.in_next_deal": "In from the next deal",
  "felt.ready": "Ready",
  "felt.out_of_chips": "Out of chips",
  "felt.tap_chips": "Tap chips to bet",
  "felt.betting": "Betting…",
  "felt.said": "{name}: {text}",

  // Hints and live odds
  "odds.best": "Best {worth:signed}", // On the button of the best move: one short word
  "odds.to_bust": "{chance} to bust",
  "odds.to_win": "{chance} to win",

  // Betting
  "bet.all_you_have": "You have {chips:money} to bet.",
  "bet.largest": "The largest bet here is {largest:money}.",
  "bet.chip": "${value}", // On a chip: 4 characters at most
  "bet.chip_thousands": "${thousands}K",
  "bet.send": "Bet", // This and the next five are one button, and verbs
  "bet.send_amount": "Bet {amount:money}",
  "bet.send_with_side": "Bet {amount:money} + {side:money}",
  "bet.deal": "Deal",
  "bet.sending": "Sending…",
  "bet.placed": "Bet placed",

  // Taking a seat
  "join.sit": "Sit down",
  "join.contest": "Join",
  "join.queue": "Queue for a seat",
  "join.banned": "You are banned here",
  "join.locked": "The table is locked",
  "join.next": "You are next. Keep this page open.",
  "join.place": "You are number {number} in the queue. Keep this page open.",

  // The player's turn
  "turn.insure": "Insure {amount:money}",
  "turn.even_money": "Even money",
  "turn.no_thanks": "No thanks",
  "turn.even_money_terms": "Win {amount:money} for sure, whatever the dealer has?",
  "turn.insurance_terms": "Insurance pays 2:1 if the dealer has blackjack.",
  "turn.in_sheet": "Your turn: play, then come back",

  // Adding chips
  "top_up.refill": "Refill bankroll",
  "top_up.add": "Add {amount:money} in chips",
  "top_up.run_out": "You have run out. A refill is free, and goes on record.",
  "top_up.cannot_cover": "You cannot cover a bet. Your bankroll is {bankroll:money}.",
  "top_up.no_chips": "You have no chips here. Your bankroll is {bankroll:money}.",
  "top_up.elsewhere": "Your {chips:money} is at {table}. Leave that table to bring it here.",
  "top_up.allowance": "You can add up to {allowance:money}. The largest buy-in is {largest:money}.",
  "top_up.no_allowance": "No more chips can be added: the largest buy-in is {largest:money}.",

  // Under the table's name
  "status.paused": "Paused",
  "status.you_may_resume": "The game is paused",
  "status.resume": "Resume",
  "status.last_round": "Last round",
  "status.locked": "Locked",
  "status.watching": { one: "{count} watching", other: "{count} watching" },
  "status.queueing": { one: "{count} queueing", other: "{count} queueing" },

  // The status line: one line on a phone
  "status.host_paused": "The host has paused the game",
  "status.seconds": "{seconds} s",
  "status.sending_bet": "Sending your {amount:money} bet…",
  "status.sending_chips": "Sending {amount:money} in chips…",
  "status.leaving": "You leave after this round",
  "status.insurance": "Insurance?",
  "status.even_money": "Even money?",
  "status.your_turn": "Your turn",
  "status.your_turn_on_hand": "Your turn · hand {number} of {hands}",
  "status.pick_ahead": "pick ahead", // After "Waiting for Ann · ": choose a move before one's turn
  "status.will_hit": "You will hit on your turn",
  "status.will_stand": "You will stand on your turn",
  "status.will_double": "You will double on your turn",
  "status.will_split": "You will split on your turn",
  "status.will_surrender": "You will surrender on your turn",
  "status.will_insure": "You will insure on your turn",
  "status.will_decline": "You will decline on your turn",
  "status.place_bet": "Place your bet, {low:money} to {high:money}",
  "status.you_win": "You win {amount:money}",
  "status.you_lose": "You lose {amount:money}",
  "status.you_break_even": "You break even",
  "status.contest_over": "The contest is over",
  "status.no_players": "Waiting for players",
  "status.no_bet": "Waiting for a bet",
  "status.name_to_bet": "Waiting for {name} to bet",
  "status.players_to_bet": { one: "Waiting for {count} player to bet", other: "Waiting for {count} players to bet" },
  "status.name_to_play": "Waiting for {name}",
  "status.audience_to_decide": "Waiting for the audience",
  "status.players_to_play": { one: "Waiting for {count} player", other: "Waiting for {count} players" },
  "status.dealing": "Dealing",
  "status.dealer_plays": "The dealer plays",

  // Play, for a screen reader. {who} is a name, "You" or "Dealer", as a heading.
  "spoken.card": "{who}: {card}.",
  "spoken.card_and_total": "{who}: {card}, {total}.",
  "spoken.settled": "{who}: {outcomes}, {net:signed}.",
  "spoken.you_sat": "You sat down.",
  "spoken.sat": "{name} sat down.",
  "spoken.your_turn": "Your turn, with {total} against {card}: {moves}.",
  "spoken.move_hit": "hit", // These are listed as {moves}
  "spoken.move_stand": "stand",
  "spoken.move_double": "double",
  "spoken.move_split": "split",
  "spoken.move_surrender": "surrender",
  "spoken.move_insure": "insure",
  "spoken.move_decline": "decline",

  // News of the table, and of the player's seat or place in the queue
  "news.rules": "The host has changed the rules.",
  "news.timers": "The host has changed the timers: {bet} s to bet, {turn} s a turn.",
  "news.timeout": "Your time ran out.",
  "news.now_host": "You are now the host. Your controls are in the menu.",
  "news.refilled": "Your bankroll is refilled with {amount:money}.",
  "news.removed": "The host has removed you.",
  "news.night_ended": "The host has ended the night.",
  "news.idle": "Your seat was freed after 15 idle minutes.",
  "news.given_up": "Your seat was given up while you were away.",
  "news.left": "You have left your seat.",
  "news.last_hand": "{result} on your last hand.",
  "news.chips_after_round": "Your chips go back to your bankroll after this round.",
  "news.chips_back": "Your chips are back in your bankroll.",
  "news.amount_back": "{amount:money} went back to your bankroll.",
  "news.queue_removed": "The host has taken you out of the queue.",
  "news.queue_locked": "The host has locked the table, which ended the queue.",
  "news.queue_new_invite": "The host has replaced the invite, which ended the queue.",
  "news.queue_lapsed": "Your place in the queue has lapsed.",

  // The connection
  "link.reconnecting": "Reconnecting…",
  "link.busy": "The server is very busy. Still trying…",
  "link.no_websockets":
    "The page loads, but its live connection does not. A proxy may be dropping the WebSocket upgrade: the host has to let it through. Still trying…",

  // A round's headline: a title of what happened, large on a TV
  "headline.blackjack": "Blackjack!",
  "headline.blackjacks": { one: "{count} blackjack!", other: "{count} blackjacks!" },
  "headline.blackjack_for_all": "Blackjack all round!",
  "headline.dealer_blackjack": "The dealer has blackjack",
  "headline.dealer_busts": "The dealer busts with {total}!",
  "headline.dealer_has": "The dealer has {total}",
  "headline.side_bet": "The side bet pays!",
  "headline.split": "The split pays off!",
  "headline.double": "The double pays off!",
  "headline.long_hand": "{total} in {cards} cards!",
  "headline.twenty_one": "Twenty-one!",
  "headline.beats": "{total} beats the dealer’s {dealer}",
  "headline.push": "A push at {total}",
  "headline.bust": "Bust with {total}",
  "headline.all_bust": "Every hand busts",
  "headline.walkover": "The dealer wins without a fight",
  "headline.void": "The cards ran out",
  // The line under it
  "headline.wins": "{name} wins {amount:money}",
  "headline.two_win": "{name} wins {amount:money}, and {other} {rest:money}",
  "headline.several_win": { other: "{name} wins {amount:money}, and {count} others share {rest:money}" },
  "headline.all_win": "Everyone wins, and {name} takes {amount:money}",
  "headline.loses": "{name} loses {amount:money}",
  "headline.breaks_even": "{name} breaks even",
  "headline.all_even": "Nobody wins, and nobody loses",
  "headline.sweep": "The house sweeps the table for {amount:money}",
  "headline.house_takes": "The house takes {amount:money}",
  "headline.bets_returned": "The round is void, and every bet goes back",
  // Small tabs above it
  "headline.big_win": "Big win",
  "headline.previous_round": "Previous round",
  // A result, once bets have opened again
  "party.won_before": "Previous round: you won {amount:money}",
  "party.lost_before": "Previous round: you lost {amount:money}",
  "party.even_before": "Previous round: you broke even",
  // For a screen reader: "Win (Dealer bust)"
  "spoken.outcome_and_reason": "{outcome} ({reason})",
});

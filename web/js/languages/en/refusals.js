// Why something was refused.

export default /** @type {const} */ ({
  // What each field is called, in forms and as the {field} of a refusal
  "field.amount": "The amount",
  "field.bet": "A bet",
  "field.buy_in": "A buy-in",
  "field.chips": "Added chips",
  "field.name": "A name",
  "field.chat": "A message",
  "field.min_bet": "Smallest bet",
  "field.max_bet": "Largest bet",
  "field.min_buy_in": "Smallest buy-in",
  "field.max_buy_in": "Largest buy-in",
  "field.rounds": "Rounds",
  "field.contest_chips": "Starting chips",
  "field.turn_order": "Way of playing",
  "field.boxes": "Hands to pick from",
  "field.decks": "Decks",
  "field.shuffle_below": "Shuffle below, in cards",
  "field.blackjack_pays": "Blackjack pays",
  "field.double": "Double on",
  "field.max_hands": "Most hands by splitting",
  "field.double_after_split": "Double after a split",
  "field.resplit_aces": "Split aces again",
  "field.hit_split_aces": "Hit split aces",
  "field.surrender": "Surrender",
  "field.insurance": "Insurance",
  "field.hole_card": "The dealer takes a hole card",
  "field.hit_soft_17": "The dealer hits soft 17",
  "field.hit_on_21": "Players may hit on 21",
  "field.side_bets": "Side bets: Pairs and 21+3",
  "field.pairs": "The Pairs bet",
  "field.poker": "The 21+3 bet",
  "field.bet_timer": "Seconds to bet",
  "field.turn_timer": "Seconds a turn",
  "field.result_timer": "Seconds on the result",
  "field.audience_timer": "Seconds to vote",

  // Refusals: what was typed
  "refusal.not_an_amount": "{field} must be in dollars, such as 25 or $1,000.",
  "refusal.amount_in_doubt":
    "{field}: “{typed}” could be read in two ways. Type it with no dot or comma, such as {plain}.",
  "refusal.not_a_number": "{field} must be a number.",
  "refusal.whole_dollars": "{field} must be whole dollars from {low:money} to {high:money}, not {given:money}.",
  "refusal.whole_dollars_or_more": "{field} must be whole dollars from {low:money} up, not {given:money}.",
  "refusal.whole_number": "{field} must be a whole number from {low} to {high}.",
  "refusal.seconds": "{field} must be from {low} to {high}.",
  "refusal.min_above_max": "Smallest bet cannot be more than the largest, {max_bet:money}.",
  "refusal.surrender_needs_hole_card":
    "Surrender works only when the dealer takes a hole card. Switch it off, or the hole card on.",
  "refusal.side_bets_need_decks": "Side bets need {decks} decks or more. Add decks, or switch them off.",
  "refusal.boxes_need_party": "Only a party has several hands to pick from. Choose a party, or one hand.",
  "refusal.boxes_need_decks": "Several hands need {decks} decks or more. Add decks, or choose one hand.",
  "refusal.too_many_seated":
    "Only a party has more than {seats} seats, and {seated} are seated. Keep the party, or wait until some have left.",
  "refusal.bad_rules": "Those rules cannot be used. Check each one.",
  "refusal.bad_timers": "Those timers cannot be used. Check each one.",
  "refusal.text_blank": "Type a name first.",
  "refusal.chat_blank": "Type a message first.",
  "refusal.text_too_long": "{field} can have up to {longest} characters. This one has {length}.",
  "refusal.text_unprintable": "{field} cannot hold control characters. Type it afresh.",
  "refusal.name_holds_code": "A name cannot hold the table’s code, since watchers would see it.",
  "refusal.too_large": "That is too long to send.",
  "refusal.no_code": "Type the code from the invite, six letters and digits, or paste its link.",

  // Refusals: money
  "refusal.not_enough_chips": "A bet of {amount:money} is more than your {chips:money} in chips.",
  "refusal.not_enough_money": "{amount:money} is more than your bankroll of {bankroll:money}.",
  "refusal.above_largest_buy_in":
    "You can have up to {largest:money} here by adding chips, and you have {chips:money}.",
  "refusal.buy_in_needed": "The contest is over, so sitting down needs a buy-in.",
  "refusal.refill_bet_open": "A refill waits until your {staked:money} bet is settled.",
  "refusal.refill_bet_elsewhere": "A refill waits until your {staked:money} bet at another table is settled.",
  "refusal.refill_not_broke":
    "A refill is for less than a {buy_in:money} buy-in. With your chips at all tables, you have {worth:money}.",

  // Refusals: seats
  "refusal.already_seated": "You already have a seat here.",
  "refusal.seat_taken": "Someone has just taken that seat.",
  "refusal.seat_held": "The free seat is held for someone in the queue.",
  "refusal.table_full": "Every seat is taken. You can queue for the next one.",
  "refusal.queue_full": "The queue is full. You can watch, and try again later.",
  "refusal.table_locked": "The host has locked this table. You can watch.",
  "refusal.banned": "The host has banned you from this table. You can watch.",
  "refusal.muted": "The host has muted you at this table.",
  "refusal.not_seated": "You have no seat at this table. Sit down first.",
  "refusal.leaving": "You have left. Your chips come back when this round ends.",
  "refusal.watch_only": "This link only watches. Ask the host for the invite to play.",

  // Refusals: play
  "refusal.too_late": "The table moved on before that arrived, so nothing was done.",
  "refusal.corrected_too_late": "The first amount had already gone through, so this one was not added.",
  "refusal.side_bets_off": "This table has no side bets.",
  "refusal.no_such_box": "That hand is no longer dealt here. Pick another.",
  "refusal.not_your_turn": "It is not your turn.",
  "refusal.illegal_move": "That move is not open to this hand.",
  "refusal.bet_already_dealt": "The cards were already dealt, with your bet at {amount:money}.",

  // Refusals: the host
  "refusal.not_host": "Only the host can do that.",
  "refusal.no_such_player": "They are no longer here.",
  "refusal.host_must_be_seated": "The new host must be a person who is seated.",
  "refusal.cannot_ban": "The table’s owner and its host cannot be banned.",
  "refusal.nobody_seated": "Bots play only beside a person. Sit down first.",
  "refusal.no_seat_for_a_bot": "No seat is free for a bot.",
  "refusal.audience_seated": "The audience is playing already.",
  "refusal.no_seat_for_the_audience": "No seat is free for the audience.",
  "refusal.no_audience": "The audience is not playing at this table.",
  "refusal.vote_closed": "That vote has closed.",
  "refusal.seated_cannot_vote": "You have a seat of your own, so you cannot vote.",
  "refusal.watcher_reactions_off": "The host has turned watchers’ reactions off.",
  "refusal.odds_off": "The host has switched odds off at this table.",

  // Refusals: finding things
  "refusal.no_such_result": "No result is kept at this address. Check the link.",
  "refusal.no_such_table": "No table has the code “{typed}”. Check the invite.",
  "refusal.invite_replaced": "The host has replaced this invite. Ask for the new one.",
  "refusal.table_expired": "This table has expired.",
  "refusal.no_such_round": "There is no such round.",
  "refusal.round_unfinished": "Round {round} is not finished.",
  "refusal.round_not_kept": "Round {round} is no longer kept. The oldest is {oldest}.",
  "refusal.no_such_shoe": "That shoe cannot be checked now.",

  // Refusals: who you are
  "refusal.cookies_needed":
    "Holecard needs cookies to know who you are. Allow them for this site, or open the link in another browser.",
  "refusal.unknown_recovery_code": "No player has this recovery code. It is five groups of four characters.",

  // Refusals: the server
  "refusal.unavailable": "The server cannot be reached. Check your connection and try again.",
  "refusal.busy": "The server is very busy, and hands in play come first. Try again in a moment.",
  "refusal.odds_busy": "The odds cannot be worked out now. Try again shortly.",
  "refusal.offline_too_long": "You were offline too long to send that again.",
  "refusal.too_slow": "That took too long to send. Try again.",
  "refusal.rate_limited": "That was too many at once. Wait a moment, and try again.",
  "refusal.wrong_origin":
    "The server does not know this address as its own. Whoever runs it has to set its public address.",
  "refusal.newer_format": "This table was saved by a later Holecard. Whoever runs the server has to upgrade it.",
  "refusal.table_stopped": "This table has stopped on a fault, and its chips are safe. Tell whoever runs the server.",
  "refusal.damaged": "Something that the server has stored is damaged, so nothing was changed. Tell whoever runs it.",
  "refusal.internal": "The server failed. Tell whoever runs it.",
  "refusal.unexpected": "That did not work. Reload the page and try again.",
});

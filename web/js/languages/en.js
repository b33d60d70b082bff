// English, which the other languages follow key for key. docs/programming.md says how to change or add one.

export const WORDS = /** @type {const} */ ({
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
  scan_to_join: "Scan to join",
  next: "Next",
  "preset.classic": "Classic",
  "preset.plain": "Plain",
  "preset.strip": "Strip", // As in the Las Vegas Strip
  "preset.downtown": "Downtown", // As in downtown Las Vegas
  "preset.european": "European",
  hidden_name: "(name hidden)",
  no_name: "(no name)",
  bot_tag: "(bot)",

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
  "field.turn_order": "Turns",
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
  "refusal.odds_off": "The host has switched odds off at this table.",

  // Refusals: contests and nights
  "refusal.bad_contest": "A contest cannot be held like that. Check its rounds and chips.",
  "refusal.contest_not_running": "Bets are taken only while the contest is running.",
  "refusal.contest_full": "This contest has all the players that it can take. You can watch.",
  "refusal.no_top_ups": "In a contest, everyone plays with the chips that it gave them.",
  "refusal.no_lobby": "No contest is waiting to start.",
  "refusal.empty_lobby": "A contest needs someone in it. Join first, or wait for a friend.",
  "refusal.no_contest": "This table has no contest.",
  "refusal.rules_are_fixed": "The rules cannot change while a contest runs.",
  "refusal.min_above_chips": "Smallest bet cannot be more than the contest’s {chips:money} in chips.",
  "refusal.not_cash": "A contest ends by itself. Only cash play has a night to end.",
  "refusal.no_night": "No round has been played tonight, so there is no night to end.",
  "refusal.name_is_reserved": "Holecard shows that in place of a name. Choose another.",
  "refusal.contest_is_running": "A contest is running. Let it finish, or stop it first.",
  "refusal.night_is_over": "The night is over already. Its podium is under History.",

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

  // The table's rules
  "rule.blackjack_pays": "Blackjack pays {pays}",
  "rule.hits_soft_17": "Dealer hits soft 17",
  "rule.stands_on_17": "Dealer stands on 17",
  "rule.bets": "Bets {low:money} to {high:money}",
  "rule.buy_in": "Buy-in from {low:money}",
  "rule.buy_in_between": "Buy-in {low:money} to {high:money}",
  "rule.shuffle": {
    one: "{count} deck, shuffled below {below} cards",
    other: "{count} decks, shuffled below {below} cards",
  },
  "rule.shuffle_for_company": {
    one: "{count} deck, shuffled below {below} cards with {players} playing",
    other: "{count} decks, shuffled below {below} cards with {players} playing",
  },
  "rule.shuffle_each_round": {
    one: "{count} deck, shuffled for every round",
    other: "{count} decks, shuffled for every round",
  },
  "rule.shuffle_each_round_for_company": {
    one: "{count} deck, shuffled for every round with {players} playing",
    other: "{count} decks, shuffled for every round with {players} playing",
  },
  "rule.no_doubling": "No doubling",
  "rule.double": "Double on {on}",
  "rule.double_after_split": "Double on {on}, also after a split",
  "rule.double_before_split": "Double on {on}, but not after a split",
  "rule.no_splitting": "No splitting",
  "rule.split": "Split to {hands} hands",
  "rule.split_aces_hit_again": "Split aces play like any hand and may split again",
  "rule.split_aces_hit": "Split aces play like any hand and do not split again",
  "rule.split_aces_again": "Split aces get one card each and may split again",
  "rule.split_aces": "Split aces get one card each and do not split again",
  "rule.surrender": "Late surrender",
  "rule.no_surrender": "No surrender",
  "rule.insurance": "Insurance pays 2:1",
  "rule.no_insurance": "No insurance",
  "rule.peek": "Dealer peeks for blackjack",
  "rule.no_hole_card": "No hole card: a dealer blackjack takes doubles and splits too",
  "rule.hit_on_21": "You may hit on 21",
  "rule.stand_on_21": "A hand stands by itself at 21",
  "rule.in_turn": "Seats play in turn",
  "rule.together": "Everyone decides at once",
  "rule.party": "Everyone gets the same cards, and chooses in secret",
  "rule.side_bet": "Side bet {bet} pays {pays}; house edge {edge}",
  "rule.on_any": "any two cards",
  "rule.on_9-11": "9, 10 or 11",
  "rule.on_10-11": "10 or 11",

  // Side bets, and the kinds of hit that they pay for
  "side_bet.pairs": "Pairs",
  "side_bet.poker": "21+3",
  "hit.suited_pair": "same suit",
  "hit.coloured_pair": "same colour",
  "hit.mixed_pair": "mixed",
  "hit.suited_trips": "suited trips",
  "hit.straight_flush": "straight flush",
  "hit.trips": "trips",
  "hit.straight": "straight",
  "hit.flush": "flush",

  // The home page
  "home.tagline": "Blackjack with friends. Play money only.",
  "home.greeting": "Playing as {name}, with {bankroll} in the bank.",
  "home.arrival.title": "Move to this device",
  "home.arrival.note": "This link brings your name, bankroll and seats here.",
  "home.arrival.continue": "Continue here",
  "home.my_tables": "My tables",
  "home.seated": "Seated",
  "home.seated_with": "Seated, {chips:money}",
  "home.new_table": "New table",
  "home.kinds": "Kind of game",
  "home.kind.table": "Table, up to 7",
  "home.kind.table_note": "Each gets their own cards.",
  "home.kind.party": "Party, everyone plays",
  "home.kind.party_note": "Up to 100 get the same cards, and each chooses what to do.",
  "home.kind.contest": "Contest, with a winner",
  "home.kind.contest_note": "Equal chips, a set number of rounds, and a podium.",
  "home.contest.as_party": "Play it as a party",
  "home.contest.party_note": "Up to 100 get the same cards, which makes it fair.",
  "home.contest.table_note": "Up to 7, each with their own cards.",
  "home.contest.terms": "Rounds and chips",
  "home.preset_summary.classic": "One deck, with doubles, splits, surrender and insurance.",
  "home.preset_summary.plain": "One deck, and only hit or stand.",
  "home.preset_summary.strip": "Six decks, with every move.",
  "home.preset_summary.downtown": "Two decks; the dealer hits soft 17; no surrender.",
  "home.preset_summary.european": "Six decks and no hole card; double 9 to 11.",
  "home.create_table": "Create table",
  "home.create_contest": "Create contest",
  "home.table_name": "{name}’s table", // Keep it short: over 24 characters with the name, only the name is used
  "home.join_table": "Join a table",
  "home.table_code": "Table code",
  "home.join": "Join",
  "home.open_tables": "Open tables", // Tables that anyone may join
  "home.locked": "Locked: you can watch",
  "home.seats_taken": { one: "{count} of {seats} seats taken", other: "{count} of {seats} seats taken" },
  "home.full": "Full: you can queue",

  // A contest's terms, the house edge, charts and codes, on several pages
  "terms.summary": { one: "{count} round, {chips:money} each", other: "{count} rounds, {chips:money} each" }, // Each player starts with the chips
  "house_edge.figure": "House edge {edge}, against the best play from a full shoe.",
  "house_edge.working": "Working out the house edge…",
  "line_chart.rounds": "Rounds {first} to {last}",
  "qr.label": "QR code of the link",
  copy_done: "Copied",
  go_home: "Go to the home page",

  // Name and devices
  "account.title": "Name and devices",
  "account.new_name": "New name",
  "account.rename": "Rename",
  "account.move": "Move to another device",
  "account.scan": "Scan it on your other device. It works once, for ten minutes, and whoever opens it plays as you.",
  "account.link": "One-time link",
  "account.make_code": "Make a recovery code",
  "account.code_note":
    "It gets your bankroll back if this browser forgets you, or the host’s address changes. A new code replaces the old.",
  "account.confirm_new_code": "Make a new recovery code? The one that you have stops working.",
  "account.write_down": "Write this down",
  "account.type_code": "Sign in with a recovery code",
  "account.sign_in": "Sign in",
  "account.replacing": "This browser then stops being {name}; make a recovery code first to keep that bankroll.",
  "account.confirm_sign_in": "Sign in?",

  // Picking a colour and an emoji
  "avatar.title": "My colour and emoji",
  "avatar.colour": "Colour",
  "avatar.emoji": "Emoji",
  "avatar.save": "Use these",
  "colour.red": "Red",
  "colour.orange": "Orange",
  "colour.yellow": "Yellow",
  "colour.lime": "Lime",
  "colour.green": "Green",
  "colour.teal": "Teal",
  "colour.blue": "Blue",
  "colour.violet": "Violet",
  "colour.pink": "Pink",
  "colour.silver": "Silver",

  // The statement of a player's bankroll
  "statement.title": "My bankroll",
  "statement.movement": "Movement", // Of money, in or out
  "statement.amount": "Amount",
  "statement.bankroll": "Bankroll",
  "statement.kind.buy_in": "Bought in",
  "statement.kind.cash_out": "Cashed out",
  "statement.kind.refill": "Refill", // A noun: free money for a player who has none
  "statement.old_table": "an old table", // In place of a table's name
  "statement.opening": "Opening balance",

  // The result of a contest or a night
  "result.title": "Result",
  "result.play": "Play with your friends",
  "result.play_money": "Blackjack for play money only.",
  "result.missing.title": "No such result",
  "result.missing.heading": "No result is kept at this address",
  "result.missing.advice": "Part of the link may be missing. Ask whoever sent it to share it again.",
  "result.fetching": "Fetching the result…",
  "result.nobody": "Nobody played",
  "result.alone": "{name} finishes at {score}", // The score is an amount of money
  "result.level": "Everyone finishes level",
  "result.shared": "{names} share first place",
  "result.loses_least": "{name} loses least",
  "result.wins_contest": "{name} wins the contest",
  "result.wins_night": "{name} wins the night",
  "result.names_and_others": { other: "{first}, {second} and {count} others" },
  "result.place": "{place:ordinal} of {players}", // This and the next are the {place} of result.you_came and result.share.i_came
  "result.joint_place": "joint {place:ordinal} of {players}",
  "result.you_came": "You came {place} with {score}",
  "result.you_tag": "(you)",
  "result.podium": "Podium",
  "result.other_places": "Other places",
  "result.show_all": "Show all {players}",
  "result.race": "The race", // A chart of the players' chips by round
  "result.race_description": "The race: {ranges}",
  "result.race_range": "{name} between {low} and {high}",
  "result.scan": "Scan to share",
  "result.link_is_yours": "The link is yours to keep",
  "result.share.button": "Share",
  "result.share.field": "Text to share",
  "result.share.copied": "Copied, with the link. Paste it into your chat.",
  "result.share.copy_by_hand": "Copy this text, and paste it into your chat.",
  "result.share.game": { one: "Blackjack at {table}, {count} round", other: "Blackjack at {table}, {count} rounds" },
  "result.share.i_came": "I came {place}.",

  // A result's awards. The wordings with "each" are for several winners
  "award.list": "Awards",
  "award.biggest_win": "Biggest win",
  "award.biggest_win.feat": "{amount:signed} in one round",
  "award.biggest_win.feat_each": "{amount:signed} each in one round",
  "award.best_comeback": "Best comeback",
  "award.best_comeback.feat": "Up {amount:money} from a low",
  "award.best_comeback.feat_each": "Up {amount:money} each from a low",
  "award.best_play": "Best play",
  "award.best_play.feat": "{share} best moves", // The share is a percentage
  "award.best_play.feat_each": "{share} best moves each",
  "award.judging": "Checking every move",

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

  // Inviting
  "page.invite.title": "Invite friends",
  "page.invite.scan": "Scan it, or type the code on the home page",
  "page.invite.link": "Link to play",
  "page.invite.copy_link": "Copy the link to play",
  "page.invite.watch_link": "Link that only watches, safe to stream",
  "page.invite.copy_watch_link": "Copy the link that only watches",
  "page.invite.streaming": "I am streaming: keep the invite out of the address bar",
  "page.invite.local": "These links work only on this computer. For friends on your wifi, start Holecard with {flag}.",
  "page.invite.tv": "TV view",
  "page.invite.stream": "TV view for a stream",

  // The menu
  "page.menu.in_standings": "Who is winning",
  "page.menu.in_history": "Past nights, rounds",
  "page.menu.more_chips": "More chips",
  "page.menu.add_chips": "Add chips",
  "page.menu.refill": "Refill", // A verb: take free money, having none
  "page.menu.sit_out": "Sit out",
  "page.menu.leave": "Leave table",
  "page.menu.sound": "Sound",
  "page.menu.stand_on_21": "Stand on 21 for me",
  "page.menu.shortcuts": "Keyboard shortcuts",

  // Rules and strategy
  "page.rules.title": "Rules",
  "page.rules.aim": "Get nearer to 21 than the dealer without going over. Picture cards count 10, and an ace 1 or 11.",
  "page.rules.changing": "The host has changed the rules, from the next round.",
  "page.strategy.title": "Basic strategy",
  "page.strategy.tables": "Your hand down the side, the dealer’s card across",
  "page.strategy.note": "For this table’s rules and a full shoe, with the dealer’s card across the top.",
  "page.strategy.fallbacks": "A small letter is the move when the first is not allowed.",
  "page.strategy.insurance": "Decline insurance.",

  // Standings. Four periods share one line of a phone
  "page.standings.title": "Standings",
  "page.period.contest": "Contest",
  "page.period.tonight": "Tonight",
  "page.period.season": "Season",
  "page.period.all_time": "All time",
  "page.standings.recap": "Recap",
  "page.standings.which_season": "Which season",
  "page.standings.new_season": "Start a new season",
  "page.standings.review": "Who played best?",

  // The headings of narrow columns, in the standings and the ledger
  "page.column.player": "Player",
  "page.column.behind": "Behind", // Chips behind the leader
  "page.column.chips": "Chips",
  "page.column.bought_in": "Bought in",
  "page.column.refills": "Refills",
  "page.column.net": "Net",
  "page.column.played": "Played", // Contests played
  "page.column.wins": "Wins",
  "page.column.points": "Points",
  "page.column.cashed_out": "Cashed out",
  "page.column.on_table": "On table",
  "page.column.rounds": "Rounds",

  // The ledger
  "page.ledger.title": "Ledger",
  "page.ledger.cash_only": "This is cash play only. The contest’s chips are in Standings.",
  "page.ledger.everyone": "All players",
  "page.ledger.house": "The house",
  "page.ledger.download": "Download all time as CSV",

  // History, a past result, and a round retold
  "page.history.title": "History",
  "page.history.results": "Nights and contests",
  "page.history.rounds": "Rounds",
  "page.history.earlier": "Earlier", // A button that lists older ones
  "page.history.no_rounds": "Finished rounds will be listed here.",
  "page.history.download": "Download all",
  "page.history.all_results": "All results",
  "page.history.download_night": "Download this night as CSV",
  "page.round.title": "Round",
  "page.round.all": "All rounds",
  "page.round.hands": "The hands",
  "page.round.back": "Back",
  "page.round.link": "Link to this round",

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

  // The host's controls
  "page.host.title": "Host", // A noun
  "page.host.pause": "Pause the game",
  "page.host.lock": "Lock: nobody new sits down",
  "page.host.list": "List on the home page, for anyone to join, stream viewers too",
  "page.host.odds": "Allow hints, live odds and reviews",
  "page.host.new_invite": "Replace invite",
  "page.host.add_bot": "Add a bot",
  "page.host.find": "Find a name",
  "page.host.nobody": "Nobody else is here yet.",
  "page.settings.title": "Rules and timers",
  "page.settings.apply": "Apply from the next round",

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
  "felt.out": "Out", // Of a contest, with too few chips to bet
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

  // Side bets: their buttons, where {bet} is "Pairs" or "21+3"
  "side.title": "Side bets",
  "side.add": "+ Add",
  "side.add_label": "{bet}: add",
  "side.raise_label": "{bet} {amount:money}: raise",
  "side.remove_label": "Remove {bet}",
  "side.above_bet": "A side bet cannot be more than your bet.",
  "side.no_chips": "You have no more chips for a side bet.",
  "side.no_bet": "no bet",
  "side.lost": "lost {amount:money}",

  // Side bets: what they pay
  "side.terms":
    "Each is from {low:money} up to your bet, and pays for the best that fits, whatever becomes of your hand.",
  "side.judged_pairs": "Your first two cards are of one rank.",
  "side.judged_poker": "Your first two cards and the dealer’s upcard make a poker hand. An ace is high or low.",
  "side.row_suited_pair": "Same suit",
  "side.row_coloured_pair": "Same colour",
  "side.row_mixed_pair": "Mixed",
  "side.row_suited_trips": "Suited trips",
  "side.row_straight_flush": "Straight flush",
  "side.row_trips": "Trips",
  "side.row_straight": "Straight",
  "side.row_flush": "Flush",
  "side.house_edge": "House edge",

  // Side bets: the banner when they hit
  "side.one_hit": "{bet}: {hit}, {odds}:1!",
  "side.suited_pair_and": "Suited pair and {hit}!",
  "side.coloured_pair_and": "Coloured pair and {hit}!",
  "side.mixed_pair_and": "Mixed pair and {hit}!",
  "side.you_win": "You win {amount:money} on the side",
  "side.you_win_with_name": "You win {amount:money}, {other} {rest:money}",
  "side.you_win_with_others": { other: "You win {amount:money}, {count} others {rest:money}" },
  "side.wins": "{name} wins {amount:money} on the side",
  "side.wins_with_name": "{name} wins {amount:money}, {other} {rest:money}",
  "side.wins_with_others": { other: "{name} wins {amount:money}, {count} others {rest:money}" },
  "side.someone": "Someone",

  // Offering the host a party
  "party_offer.label": "People are queueing",
  "party_offer.waiting": { other: "{count} waiting. At a party all play, on the same cards." },
  "party_offer.accept": "Switch to a party",
  "party_offer.decline": "Not now",
  "party_offer.next_round": "The party starts with the next round, and seats the queue.",

  // Chat
  "chat.sending": "Sending: {text}",

  // Saving a file, from any dialog
  "history.download_gone": "The download failed: the server no longer has it.",
  "history.download_too_many": "The download failed: there have been too many. Try again in a minute.",
  "history.download_refused": "The download failed: the server cannot give it just now. Try again.",
  "history.download_offline": "The download failed: the server cannot be reached. Check your connection and try again.",

  // History: the list of rounds
  "history.round": "Round {round}",
  "history.contest_round": "Contest round {round}, in chips",
  "history.net": "{name}\u00a0{net}",
  "history.your_net": "You\u00a0{net}",
  // How many players did so
  "history.count_won": { one: "{count} won", other: "{count} won" },
  "history.count_lost": { one: "{count} lost", other: "{count} lost" },
  "history.count_even": { one: "{count} broke even", other: "{count} broke even" },
  "history.best": "Best: {name}\u00a0{net}",
  "history.best_tied": { other: "Best: {count} with\u00a0{net}" },
  "history.side_bets": "With side bets",
  // What stands between a row's sentences. The last has no full stop.
  "history.full_stop": ". ",

  // History: one round, step by step
  "round.step": "{step} of {steps}: {caption}",
  // {moves} is one or more of round.one_* and round.many_*, with commas between
  "round.moves": "{moves}.",
  "round.one_hit": "{name} hits",
  "round.one_stand": "{name} stands",
  "round.one_double": "{name} doubles",
  "round.one_split": "{name} splits",
  "round.one_surrender": "{name} surrenders",
  "round.one_insure": "{name} takes insurance",
  "round.one_even_money": "{name} takes even money",
  "round.one_decline": "{name} declines insurance",
  // {count} players, always two or more
  "round.many_hit": { other: "{count} hit" },
  "round.many_stand": { other: "{count} stand" },
  "round.many_double": { other: "{count} double" },
  "round.many_split": { other: "{count} split" },
  "round.many_surrender": { other: "{count} surrender" },
  "round.many_insure": { other: "{count} take insurance" },
  "round.many_decline": { other: "{count} decline insurance" },
  // What the reader did, not what they should do
  "round.you_hit": "You hit.",
  "round.you_stand": "You stand.",
  "round.you_double": "You double.",
  "round.you_split": "You split.",
  "round.you_surrender": "You surrender.",
  "round.you_insure": "You take insurance.",
  "round.you_decline": "You decline insurance.",
  "round.forced_stand": "{name} stands, having left or run out of time.",
  "round.forced_decline": "{name} declines insurance, having left or run out of time.",
  "round.too_slow": { one: "{count} did not choose in time.", other: "{count} did not choose in time." },
  "round.deal": "The deal.",
  "round.result": "The result.",
  "round.missing": "No such round",
  "round.facts": "{time}, from shoe {shoe}",
  "round.contest_facts": "{time}, from shoe {shoe}. Contest round {round}, in chips.",
  // A side bet, such as "Pairs $5: same suit, +$125"
  "round.side_won": "{bet} {staked:money}: {hit}, {net:signed}",
  "round.side_lost": "{bet} {staked:money}: lost",
  "round.side_returned": "{bet} {staked:money}: returned",
  "round.insured": "insured, {amount}",
  "round.even_money": "even money, {amount}",
  "round.fewer_names": "Fewer names",

  // History: past nights and contests
  "past.contest": "Contest",
  "past.night": "Cash night",
  "past.alone": "{name} played alone",
  "past.first": "{name} came first",
  "past.first_tied": "{names} shared first place",
  "past.level": "Everyone finished level",

  // The host's dialog
  // Strip is preset.strip
  "host.deck_advice":
    "With {players} playing, this shoe is shuffled every round or two. Six decks suit a group: choose the Strip preset.",
  "host.deck_advice_party":
    "With {players} playing, this shoe is shuffled every few rounds. Six decks suit a group: choose the Strip preset.",
  "host.replace_invite": "Replace the invite? The old link and code stop working for everyone who is not seated.",
  "host.also_unlisted": "The table also comes off the home page.",
  "host.invite_replaced": "The old invite no longer works. The new one is under Invite.",

  // The host's list of people
  "people.title": "People",
  "people.title_seated": { one: "People: {count} seated", other: "People: {count} seated" },
  "people.nobody_found": "Nobody here has that name.",
  // Small print beside a name, with commas between
  "people.is_queueing": "queueing",
  "people.is_no_seat": "no seat",
  "people.is_banned": "banned",
  "people.is_muted": "muted",
  "people.is_name_hidden": "name hidden",
  // Buttons, five to a row
  "people.mute": "Mute",
  "people.unmute": "Unmute",
  "people.hide_name": "Hide name",
  "people.show_name": "Show name",
  "people.remove": "Remove",
  "people.ban": "Ban",
  "people.unban": "Unban",
  "people.make_host": "Make host",
  // Questions before it is done
  "people.ask_remove": "Remove {name}?",
  "people.ask_ban": "Ban {name}? They can still watch, but not sit or chat.",
  "people.ask_give": "Give the table to {name} for good?",
  "people.ask_hand_over": "Hand the table over to {name}?",

  // The menu
  "menu.bankroll": "Your bankroll is {bankroll:money}.",
  "menu.watching": "You are watching.",

  // The form for rules and timers
  "settings.name": "Table name",
  "settings.preset": "Preset",
  "settings.preset_custom": "Custom",
  // Choices for field.turn_order
  "settings.turns_seats": "Seat by seat",
  "settings.turns_together": "All at once",
  "settings.turns_party": "Party, up to 100",
  // Choices for field.double
  "settings.double_any": "Any two cards",
  "settings.double_9_to_11": "9 to 11",
  "settings.double_10_or_11": "10 or 11",
  "settings.double_none": "Nothing",
  "settings.no_limit": "No limit",
  "settings.next_round": "The changes apply from the next round.",
  "settings.add_decks": "Use {decks} decks, as side bets need",

  // The basic-strategy chart
  "strategy.working": "Working the chart out…",
  // Kinds of hand, in a narrow column
  "strategy.hard": "Hard",
  "strategy.soft": "Soft",
  "strategy.pair": "Pair",
  // One character for each move, all different
  "strategy.letter_hit": "H",
  "strategy.letter_stand": "S",
  "strategy.letter_double": "D",
  "strategy.letter_split": "P",
  "strategy.letter_surrender": "R",
  // The same in small, after the first, for when that is not allowed
  "strategy.small_hit": "h",
  "strategy.small_stand": "s",
  "strategy.small_double": "d",
  "strategy.small_split": "p",
  "strategy.small_surrender": "r",
  // A cell as a screen reader says it
  "strategy.do_hit": "hit",
  "strategy.do_stand": "stand",
  "strategy.do_double": "double",
  "strategy.do_split": "split",
  "strategy.do_surrender": "surrender",
  "strategy.or_else": "{first}, or else {second}",

  // Standings
  "standings.tonight": "Tonight",
  // The latest night on which anyone played, not yesterday
  "standings.last_night": "Last night played",
  "standings.final": { one: "Final places, after {count} round.", other: "Final places, after {count} rounds." },
  "standings.after_round": "After round {played} of {rounds}.",
  "standings.terms": {
    one: "{count} round, from {chips:money} each.",
    other: "{count} rounds, from {chips:money} each.",
  },
  "standings.not_started": {
    one: "The contest has not started: {count} round, from {chips:money} each.",
    other: "The contest has not started: {count} rounds, from {chips:money} each.",
  },
  "standings.place_level": "You are {place:ordinal} of {players}.",
  "standings.place_behind": "You are {place:ordinal} of {players}, {gap:money} behind the leader.",
  "standings.place_ahead": "You are {place:ordinal} of {players}, {gap:money} ahead.",
  "standings.place_out": "You are {place:ordinal} of {players}, and out.",
  "standings.joint_level": "You are joint {place:ordinal} of {players}.",
  "standings.joint_behind": "You are joint {place:ordinal} of {players}, {gap:money} behind the leader.",
  "standings.joint_ahead": "You are joint {place:ordinal} of {players}, {gap:money} ahead.",
  "standings.joint_out": "You are joint {place:ordinal} of {players}, and out.",

  // The recap of cash play. A key that ends in _tied is for two names or more.
  "recap.no_rounds": "No round has been played yet.",
  "recap.house_up": {
    one: "After {count} round, the house is up {amount:money}.",
    other: "After {count} rounds, the house is up {amount:money}.",
  },
  "recap.house_down": {
    one: "After {count} round, the house is down {amount:money}.",
    other: "After {count} rounds, the house is down {amount:money}.",
  },
  "recap.house_even": {
    one: "After {count} round, the house is even.",
    other: "After {count} rounds, the house is even.",
  },
  "recap.net": "{names} leads, up {amount:money}.",
  "recap.net_tied": "{names} share the lead, up {amount:money} each.",
  "recap.best_round": "{names} had the best round, winning {amount:money}.",
  "recap.best_round_tied": "{names} had the best round, winning {amount:money} each.",
  "recap.blackjacks": { one: "{names} won with {count} blackjack.", other: "{names} won with {count} blackjacks." },
  "recap.blackjacks_tied": {
    one: "{names} won with {count} blackjack each.",
    other: "{names} won with {count} blackjacks each.",
  },
  "recap.refills": { one: "{names} took {count} refill.", other: "{names} took {count} refills." },
  "recap.refills_tied": { one: "{names} took {count} refill each.", other: "{names} took {count} refills each." },

  // The review of decisions
  "review.working": "Reviewing…",
  "review.progress": "Reviewed {reviewed} of {rounds} rounds…",
  "review.done": "Against the exact odds for the cards that were left.",
  "review.nothing": "There is no decision to review yet.",
  // Of so many decisions, so many were the best move
  "review.score": "{share} · {best} of {decisions} best",
  "review.place": "Number {place} of {players}.",
  "review.no_mistakes": "No mistakes.",
  // A player's costliest mistake, and then the move that was best
  "review.did_hit": "Costliest: hit with {cards} against {upcard} in round {round}.",
  "review.did_stand": "Costliest: stood with {cards} against {upcard} in round {round}.",
  "review.did_double": "Costliest: doubled with {cards} against {upcard} in round {round}.",
  "review.did_split": "Costliest: split with {cards} against {upcard} in round {round}.",
  "review.did_surrender": "Costliest: surrendered with {cards} against {upcard} in round {round}.",
  "review.did_insure": "Costliest: insured with {cards} against {upcard} in round {round}.",
  "review.did_decline": "Costliest: declined insurance with {cards} against {upcard} in round {round}.",
  "review.best_hit": "To hit was worth {cost:money} more.",
  "review.best_stand": "To stand was worth {cost:money} more.",
  "review.best_double": "To double was worth {cost:money} more.",
  "review.best_split": "To split was worth {cost:money} more.",
  "review.best_surrender": "To surrender was worth {cost:money} more.",
  "review.best_insure": "To insure was worth {cost:money} more.",
  "review.best_decline": "To decline was worth {cost:money} more.",

  // The ledger
  // Links that download one night
  "ledger.tonight_only": "Tonight only",
  "ledger.last_night_only": "Last night played only",
  // The chart as a screen reader says it. {ranges} has a ledger.range for each player.
  "ledger.chart": "Net through the night: {ranges}",
  "ledger.range": "{name} between {low:signed} and {high:signed}",

  // The season
  "season.earlier": "Season {number}",
  "season.current": "Season {number} (now)",
  "season.progress": { one: "After {count} contest.", other: "After {count} contests." },
  "season.none_yet": "No contest has finished in this season yet.",
  "season.none": "No contest was finished in this season.",
  // {places} has a season.points_for for each of the first places, with commas between
  "season.points": "Points: {places}, and {rest} for any other place. Between those level on points, wins decide.",
  "season.points_for": "{points} for {place:ordinal}",
  "season.ask_new":
    "Start a new season? Everyone goes back to 0 points. This season’s table is kept, and cannot be added to.",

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

  // A party: the screen as a whole
  "party.pitch":
    "Up to 100 people are dealt one hand. Each chooses in secret what to do with it, and then the room sees who dared. The link and the TV view are under Invite.",
  // The people at the party.
  "party.room": "The room",
  "party.seconds_left": "Seconds left",

  // A party: the player's own hand
  "party.your_hand": "Your hand",
  "party.out": "You are out",
  "party.sitting_out": "You are sitting out",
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
  // `you` opens the line and `you_later` follows a comma. `both` and `all` stand alone. A {count} is of people, two or more.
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
  "room.hard_against.number": "{total} against a {rank}. Who dares?",
  "room.hard_against.eight": "{total} against an 8. Who dares?",
  "room.hard_against.jack": "{total} against a jack. Who dares?",
  "room.hard_against.queen": "{total} against a queen. Who dares?",
  "room.hard_against.king": "{total} against a king. Who dares?",
  "room.hard_against.ace": "{total} against an ace. Who dares?",
  "room.soft_against.number": "Soft {total} against a {rank}. Who dares?",
  "room.soft_against.eight": "Soft {total} against an 8. Who dares?",
  "room.soft_against.jack": "Soft {total} against a jack. Who dares?",
  "room.soft_against.queen": "Soft {total} against a queen. Who dares?",
  "room.soft_against.king": "Soft {total} against a king. Who dares?",
  "room.soft_against.ace": "Soft {total} against an ace. Who dares?",

  // The room: the line under the headline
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
  // Beside a name, where room is tight: out of the contest, or behind its leader.
  "board.out": "out",
  "board.behind": "{amount:money} behind",

  // A contest: the scoreboard, whose labels are short
  "contest.round_of": "Round {round} of {rounds}",
  "contest.playing": { one: "{count} playing", other: "{count} playing" },
  "contest.all_level": "All level",
  "contest.level_at_top": "Level at the top",
  // The reader's own standing.
  "contest.behind": "{amount:money} behind",
  "contest.ahead": "{amount:money} ahead",
  // A caption that follows the leader's name.
  "contest.leads": "leads",
  "contest.leads_by": "leads by {amount:money}",

  // A contest: joining late, and its rules
  "contest.still_in": "Your {chips:money} is still in the contest, less {cost:money} for each round that you miss.",
  "contest.start_with": "You start with {chips:money}.",
  "contest.start_late": {
    one: "You start with {left:money}: {chips:money} less {cost:money} for {count} round missed.",
    other: "You start with {left:money}: {chips:money} less {cost:money} for {count} rounds missed.",
  },
  "contest.rule.aim": {
    one: "Everyone starts with {chips:money}. The most chips after {count} round wins.",
    other: "Everyone starts with {chips:money}. The most chips after {count} rounds wins.",
  },
  "contest.rule.sealed": "Bets are sealed until the deal.",
  "contest.rule.forfeit": "A round without a bet costs {amount:money}, also for those who join late.",
  "contest.rule.out": "With less than {amount:money} you are out. Nobody can add chips.",
  "contest.rule.own_chips": "The chips are the contest’s own. Your bankroll does not change.",
  "contest.rules_heading": "The contest",
  "contest.table_rules_heading": "The table",

  // A contest: its news
  // Called across the felt, in large letters.
  "contest.go": "Go!",
  "contest.last_round": "Last round!",
  "contest.forfeit": "You had no bet in that round, which costs {amount:money}.",
  "contest.cash_again": "Back to cash play.",
  "contest.is_next": "A contest is next. Your chips are back in your bankroll.",
  "contest.result_is_in": "The result is in.",

  // A contest: bets
  // On a seat's secret bet: 9 letters at most.
  "contest.sealed": "Sealed",
  "contest.bets": "Bets",
  "contest.biggest_bets": "Biggest bets",
  "contest.bets_sealed": "Bets are sealed until the deal",
  "contest.all_in": "{amount:money} all in",
  // A button: 4 letters at most. Its spoken label starts with the same word.
  "contest.max": "Max",
  "contest.max_label": "Max, the largest bet that you can make",
  "contest.away_cost": "Each round costs you {amount:money}.",

  // A contest: for those who look on
  "contest.waiting_for_host": "You are in. Waiting for the host to start…",
  "contest.no_chips": "You are out of chips. Stay to see who wins.",
  "contest.winner_is": "And the winner is…",
  "contest.stay": "Stay for a rematch, if the host calls one.",
  "contest.see_standings": "See the standings",
  "contest.chat": "Chat and react",

  // A contest: the host's buttons
  "contest.host_buttons": "The host’s buttons",
  "contest.add_bot": "Add a bot",
  "contest.start": "Start",
  "contest.rematch": "Rematch",
  "contest.back_to_cash": "Back to cash play",

  // The lobby
  "lobby.label": "Lobby",
  // These two follow "15 rounds" in a row of three labels.
  "lobby.chips_each": "{chips:money} each",
  "lobby.aim": "most chips wins",
  "lobby.party_pitch": "Everyone gets the same cards. Bets and choices are secret.",
  "lobby.pitch": "Bets are secret until the deal.",
  "lobby.show_on_tv": "Show it on a TV",
  "lobby.change_terms": "Change rounds or chips",
  "lobby.change": "Change",
  "lobby.nobody": "Nobody is in yet",
  // A count of people, which status.queueing may follow after a comma.
  "lobby.entered": { one: "{count} is in", other: "{count} are in" },

  // The Host sheet: holding a contest, stopping one, and ending the night
  "orders.heading": "Contest and night",
  "orders.hold": "Hold a contest",
  "orders.open_lobby": "Open the lobby",
  "orders.stop": "Stop the contest",
  "orders.end_night": "End the night",
  "orders.play_on": "Play on instead",
  "orders.cash_goes_back":
    "Everyone’s chips go back to their bankroll first, and they keep their seats. The contest has chips of its own.",
  "orders.ask_end_night": "End the night? Everyone is cashed out and leaves their seat, and the podium is shown.",
  "orders.ask_stop": "Stop the contest? It will have no winner, and the table goes back to cash play.",
  "orders.waiting.open_contest": "This is the last round. Then a contest’s lobby opens.",
  "orders.waiting.close_contest": "This is the last round. Then the contest stops.",
  "orders.waiting.end_night": "This is the last round. Then the night ends.",
  "orders.watch_the_table": "Watch the table",
  "orders.playing_on": "Play goes on after this round.",

  // The home page: what the game is, and a new table's name and password
  "home.pitch":
    "Get closer to 21 than the dealer, each on your own phone: a few of you at a table, a whole party around the TV, or a contest with a podium.",
  "home.picture": "Three friends at a blackjack table. One wins with an ace and a king.",
  "home.optional": "Optional",
  "home.rules_chosen": "Rules: {preset}",
  "home.password": "Server password",
  "home.password_note": "Asked for once. Friends who have your invite need none.",
  "home.only_list": "Only show the open tables",
  "home.none_listed": "There are none just now.",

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

  // The server's password, signing out, deleting, and the offer of a recovery code
  "refusal.password_required": "This server needs its password. Ask whoever runs it.",
  "refusal.wrong_password": "That is not this server’s password. Capital letters count.",
  "refusal.wrong_invite": "This invite no longer works. Ask the host for a new one.",
  "refusal.invite_only_watches":
    "This link only watches. To join in, you need the table’s invite or the server’s password.",
  "refusal.not_owner": "Only the table’s owner can close it.",
  "refusal.owner_only": "Only the table’s owner can do that.",
  "refusal.table_closed": "This table has been closed. Everyone’s chips went back to their bankroll.",
  "refusal.player_deleted": "Your player has been deleted.",
  "refusal.signed_out": "This device has been signed out.",
  "refusal.link_used": "This link has been used, or has run out. You need a new one.",
  deleted_name: "(deleted)",
  "account.password": "Server password, to make tables",
  "account.give_password": "Unlock",
  "account.password_taken": "You can now make tables and see the listed ones.",
  "account.sign_out_others": "Sign out other devices",
  "account.others_signed_out": "Only this device is signed in now.",
  "account.code_survives": "Your recovery code still works. If someone else may have it, replace it.",
  "account.replace_code": "Replace my recovery code",
  "account.delete": "Delete me",
  "account.confirm_delete":
    "Delete {name} for good? You leave every table, and lose your bankroll, your chat and your recovery code, on all your devices. Past rounds and results stay, without your name. This cannot be undone.",
  "account.deleted": "Your player has been deleted, and this browser has forgotten it.",
  "account.still_deleting": "The server is still taking your name out of older records, and will finish by itself.",
  "host.close_table": "Close table",
  "host.confirm_close":
    "Close this table for good? A round in play is called off, and everyone’s chips go back to their bankroll. Its links stop working, and its history, ledger, seasons and chat are deleted. Links to results still work.",
  "recovery_offer.label": "Keeping your bankroll",
  "recovery_offer.words": "Keep your bankroll if this browser forgets you.",
  "recovery_offer.accept": "Get a code",
});

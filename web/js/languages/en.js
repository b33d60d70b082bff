// The server's refusals and rules in English, by their keys. Money in the parameters is cents.

import { dollars } from "../shared/amounts.js";

/** @typedef {Record<string, string | number>} Params */
/** @typedef {Record<string, string | ((params: Params) => string)>} Wordings */

/** @param {string | number} cents */
const money = (cents) => dollars(Number(cents));
/** @param {string | number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {number} place */
export const ordinal = (place) => place + ((Math.floor(place / 10) % 10 !== 1 && ["", "st", "nd", "rd"][place % 10]) || "th");

/** What each field is called, in forms and in refusals. @type {Record<string, string>} */
export const FIELDS = {
  amount: "The amount",
  bet: "A bet",
  buy_in: "A buy-in",
  chips: "Added chips",
  name: "A name",
  chat: "A message",
  min_bet: "Smallest bet",
  max_bet: "Largest bet",
  min_buy_in: "Smallest buy-in",
  max_buy_in: "Largest buy-in",
  rounds: "Rounds",
  contest_chips: "Starting chips",
  turn_order: "Turns",
  decks: "Decks",
  shuffle_below: "Shuffle below, in cards",
  blackjack_pays: "Blackjack pays",
  double: "Double on",
  max_hands: "Most hands by splitting",
  double_after_split: "Double after a split",
  resplit_aces: "Split aces again",
  hit_split_aces: "Hit split aces",
  surrender: "Surrender",
  insurance: "Insurance",
  hole_card: "The dealer takes a hole card",
  hit_soft_17: "The dealer hits soft 17",
  hit_on_21: "Players may hit on 21",
  side_bets: "Side bets: Pairs and 21+3",
  pairs: "The Pairs bet",
  poker: "The 21+3 bet",
  bet_timer: "Seconds to bet",
  turn_timer: "Seconds a turn",
  result_timer: "Seconds on the result",
};

// Above this, a limit is only there to keep sums exact.
const NO_REAL_LIMIT = 1e10;
const TOO_LATE = "That came too late. The table has moved on.";

export const UNEXPECTED = "That did not work. Reload the page and try again.";

/** @type {Wordings} */
export const REFUSALS = {
  // What was typed
  not_an_amount: ({ field }) => `${FIELDS[field]} must be in dollars, such as 25 or $1,000.`,
  amount_in_doubt: ({ field, typed, plain }) => `${FIELDS[field]}: “${typed}” could be read in two ways. Type it with no dot or comma, such as ${plain}.`,
  not_a_number: ({ field }) => `${FIELDS[field]} must be a number.`,
  whole_dollars: ({ field, low, high, given }) => {
    const upTo = Number(high) < NO_REAL_LIMIT || Number(given) > Number(high) ? `to ${money(high)}` : "up";
    return `${FIELDS[field]} must be whole dollars from ${money(low)} ${upTo}, not ${money(given)}.`;
  },
  whole_number: ({ field, low, high }) => `${FIELDS[field]} must be a whole number from ${low} to ${high}.`,
  seconds: ({ field, low, high }) => `${FIELDS[field]} must be from ${low} to ${high}.`,
  min_above_max: ({ max_bet }) => `${FIELDS.min_bet} cannot be more than the largest, ${money(max_bet)}.`,
  surrender_needs_hole_card: "Surrender works only when the dealer takes a hole card. Switch it off, or the hole card on.",
  side_bets_need_decks: ({ decks }) => `Side bets need ${decks} decks or more. Add decks, or switch them off.`,
  too_many_seated: ({ seats, seated }) => `Only a party has more than ${seats} seats, and ${seated} are seated. Keep the party, or wait until some have left.`,
  bad_rules: "Those rules cannot be used. Check each one.",
  bad_timers: "Those timers cannot be used. Check each one.",
  text_blank: ({ field }) => (field === "chat" ? "Type a message first." : "Type a name first."),
  text_too_long: ({ field, longest, length }) => `${FIELDS[field]} can have up to ${longest} characters. This one has ${length}.`,
  text_unprintable: ({ field }) => `${FIELDS[field]} cannot hold control characters. Type it afresh.`,
  name_holds_code: "A name cannot hold the table’s code, since watchers would see it.",
  too_large: "That is too long to send.",
  no_code: "Type the code from the invite, six letters and digits, or paste its link.",

  // Money
  not_enough_chips: ({ amount, chips }) => `A bet of ${money(amount)} is more than your ${money(chips)} in chips.`,
  not_enough_money: ({ amount, bankroll }) => `${money(amount)} is more than your bankroll of ${money(bankroll)}.`,
  above_largest_buy_in: ({ chips, largest }) => `You can have up to ${money(largest)} here by adding chips, and you have ${money(chips)}.`,
  buy_in_needed: "The contest is over, so sitting down needs a buy-in.",
  refill_bet_open: ({ staked }) => `A refill waits until your ${money(staked)} bet is settled.`,
  refill_bet_elsewhere: ({ staked }) => `A refill waits until your ${money(staked)} bet at another table is settled.`,
  refill_not_broke: ({ buy_in, worth }) => `A refill is for less than a ${money(buy_in)} buy-in. With your chips at all tables, you have ${money(worth)}.`,

  // Seats
  already_seated: "You already have a seat here.",
  seat_taken: "Someone has just taken that seat.",
  seat_held: "The free seat is held for someone in the queue.",
  table_full: "Every seat is taken. You can queue for the next one.",
  queue_full: "The queue is full. You can watch, and try again later.",
  table_locked: "The host has locked this table. You can watch.",
  banned: "The host has banned you from this table. You can watch.",
  muted: "The host has muted you at this table.",
  not_seated: "You have no seat at this table. Sit down first.",
  leaving: "You have left. Your chips come back when this round ends.",
  watch_only: "This link only watches. Ask the host for the invite to play.",

  // Play
  wrong_round: TOO_LATE,
  wrong_phase: TOO_LATE,
  stale_turn: TOO_LATE,
  side_bets_off: "This table has no side bets.",
  not_your_turn: "It is not your turn.",
  illegal_move: "That move is not open to this hand.",
  bet_already_dealt: ({ amount }) => `The cards were already dealt, with your bet at ${money(amount)}.`,

  // The host
  not_host: "Only the host can do that.",
  no_such_player: "They are no longer here.",
  host_must_be_seated: "The new host must be a person who is seated.",
  cannot_ban: "The table’s owner and its host cannot be banned.",
  nobody_seated: "Bots play only beside a person. Sit down first.",
  no_seat_for_a_bot: "No seat is free for a bot.",
  odds_off: "The host has switched odds off at this table.",

  // Contests and nights
  bad_contest: "A contest cannot be held like that. Check its rounds and chips.",
  contest_not_running: "Bets are taken only while the contest is running.",
  contest_full: "This contest has all the players that it can take. You can watch.",
  no_top_ups: "In a contest, everyone plays with the chips that it gave them.",
  no_lobby: "No contest is waiting to start.",
  empty_lobby: "A contest needs someone in it. Join first, or wait for a friend.",
  no_contest: "This table has no contest.",
  rules_are_fixed: "The rules cannot change while a contest runs.",
  min_above_chips: ({ chips }) => `${FIELDS.min_bet} cannot be more than the contest’s ${money(chips)} in chips.`,
  round_in_play: "That has to wait until this round is over.",
  not_cash: "A contest ends by itself. Only cash play has a night to end.",
  no_night: "No round has been played tonight, so there is no night to end.",

  // Finding things
  no_such_result: "No result is kept at this address. Check the link.",
  no_such_table: ({ typed }) => `No table has the code “${typed}”. Check the invite.`,
  invite_replaced: "The host has replaced this invite. Ask for the new one.",
  table_expired: "This table has expired.",
  no_such_round: "There is no such round.",
  round_unfinished: ({ round }) => `Round ${round} is not finished.`,
  round_not_kept: ({ round, oldest }) => `Round ${round} is no longer kept. The oldest is ${oldest}.`,
  no_such_shoe: "That shoe cannot be checked now.",

  // Who you are
  cookies_needed: "Holecard needs cookies to know who you are. Allow them for this site, or open the link in another browser.",
  unauthorized: "This browser is not signed in. Check that it allows cookies, and reload the page.",
  link_used: "This link has been used, or is over ten minutes old. Make a new one.",
  unknown_recovery_code: "No player has this recovery code. It is five groups of four characters.",

  // The server
  unavailable: "The server cannot be reached. Check your connection and try again.",
  odds_busy: "The odds cannot be worked out now. Try again shortly.",
  offline_too_long: "You were offline too long to send that again.",
  too_slow: "That took too long to send. Try again.",
  rate_limited: "That was too many at once. Wait a moment, and try again.",
  wrong_origin: "The server does not know this address as its own. Whoever runs it has to set its public address.",
  newer_format: "This table was saved by a later Holecard. Whoever runs the server has to upgrade it.",
  table_stopped: "This table has stopped on a fault, and its chips are safe. Tell whoever runs the server.",
  damaged: "Something that the server has stored is damaged, so nothing was changed. Tell whoever runs it.",
  internal: "The server failed. Tell whoever runs it.",
};

/** @type {Record<string, string>} */
const DOUBLING = { any: "any two cards", "9-11": "9, 10 or 11", "10-11": "10 or 11" };

/** @type {Record<string, string>} */
export const SIDE_BETS = { pairs: "Pairs", poker: "21+3" };

/** The kinds of hit that side bets pay for. @type {Record<string, string>} */
export const HITS = {
  suited_pair: "same suit",
  coloured_pair: "same colour",
  mixed_pair: "mixed",
  suited_trips: "suited trips",
  straight_flush: "straight flush",
  trips: "trips",
  straight: "straight",
  flush: "flush",
};

/** @param {string} bet @param {Params} params */
function sideBetRule(bet, { edge_per_100k, ...pays }) {
  const table = Object.entries(pays).map(([hit, odds]) => `${HITS[hit]} ${odds}:1`);
  return `Side bet ${SIDE_BETS[bet]} pays ${table.join(", ")}; house edge ${(Number(edge_per_100k) / 1000).toFixed(3)}%`;
}

/** @type {Wordings} */
export const RULES = {
  blackjack_pays: ({ pays }) => `Blackjack pays ${pays}`,
  hits_soft_17: "Dealer hits soft 17",
  stands_on_17: "Dealer stands on 17",
  bets: ({ low, high }) => `Bets ${money(low)} to ${money(high)}`,
  buy_in: ({ low }) => `Buy-in from ${money(low)}`,
  buy_in_between: ({ low, high }) => `Buy-in ${money(low)} to ${money(high)}`,
  shuffle: ({ decks, below }) => `${counted(decks, "deck")}, shuffled below ${below} cards`,
  shuffle_for_company: ({ decks, below, players }) => `${counted(decks, "deck")}, shuffled below ${below} cards with ${players} playing`,
  shuffle_each_round: ({ decks }) => `${counted(decks, "deck")}, shuffled for every round`,
  shuffle_each_round_for_company: ({ decks, players }) => `${counted(decks, "deck")}, shuffled for every round with ${players} playing`,
  no_doubling: "No doubling",
  double: ({ on }) => `Double on ${DOUBLING[on]}`,
  double_after_split: ({ on }) => `Double on ${DOUBLING[on]}, also after a split`,
  double_before_split: ({ on }) => `Double on ${DOUBLING[on]}, but not after a split`,
  no_splitting: "No splitting",
  split: ({ hands }) => `Split to ${hands} hands`,
  split_aces: ({ hit, again }) => `Split aces ${hit ? "play like any hand" : "get one card each"} and ${again ? "may" : "do not"} split again`,
  surrender: "Late surrender",
  no_surrender: "No surrender",
  insurance: "Insurance pays 2:1",
  no_insurance: "No insurance",
  peek: "Dealer peeks for blackjack",
  no_hole_card: "No hole card: a dealer blackjack takes doubles and splits too",
  hit_on_21: "You may hit on 21",
  stand_on_21: "A hand stands by itself at 21",
  in_turn: "Seats play in turn",
  together: "Everyone decides at once",
  party: "Everyone gets the same cards, and chooses in secret",
  side_pairs: (params) => sideBetRule("pairs", params),
  side_poker: (params) => sideBetRule("poker", params),
};

// The shapes of docs/protocol.md, for the type checker.

/**
 * @typedef {object} Hand
 * @property {string[]} cards
 * @property {number} bet
 * @property {number} total
 * @property {boolean} soft
 * @property {boolean} blackjack
 * @property {boolean} surrendered
 * @property {string | null} outcome
 * @property {number | null} net
 */

/** @typedef {{id: number, hand: number, moves: string[], deadline: number | null}} Turn */
/** @typedef {{player: string, bet: number, insurance: number, net: number | null, hands: Hand[]}} Play */

/**
 * @typedef {Play & {name: string, bot: boolean, away: boolean, leaving: boolean, stack: number, pending_chips: number,
 *   turn: Turn | null, upcoming_moves: string[]}} Seat
 */

/** @typedef {{cards: (string | null)[], total: number | null, blackjack: boolean}} Dealer */

/**
 * @typedef {object} State
 * @property {string} name
 * @property {string} host
 * @property {"betting" | "insurance" | "playing" | "result"} phase
 * @property {number} round
 * @property {number | null} deadline
 * @property {Rules} rules
 * @property {Rules | null} next_rules
 * @property {Timers} timers
 * @property {Timers | null} next_timers
 * @property {string | null} absent_host
 * @property {boolean} paused
 * @property {boolean} locked
 * @property {boolean} listed
 * @property {boolean} odds
 * @property {number} invite
 * @property {string[]} muted
 * @property {{player: string, name: string, held_until: number | null}[]} queue
 * @property {string[]} rules_in_words
 * @property {number} smallest_buy_in
 * @property {{remaining: number}} shoe
 * @property {boolean} shuffle_near
 * @property {Seal | null} seal
 * @property {Seal} next_seal
 * @property {Dealer} dealer
 * @property {(Seat | null)[]} seats
 * @property {{dealer: Dealer, seats: (Play | null)[]} | null} last_round
 */

/** @typedef {{player: string, name: string, pledge: string, revealed: boolean}} Part */
/** @typedef {{shoe: number, commitment: string, fixed: boolean, parts: Part[]}} Seal */
/** @typedef {{seat: number, move: string, forced?: boolean}} PlayedMove */

/**
 * @typedef {object} PlayedRound
 * @property {number} round
 * @property {number} shoe
 * @property {number} at
 * @property {{seat: number, bet: number, player: string, name: string}[]} seats
 * @property {string[]} cards
 * @property {{dealer: {cards: string[]}, seats: {seat: number, net: number, hands: {cards: string[]}[]}[]}} result
 */

/**
 * @typedef {object} Proof
 * @property {number} decks
 * @property {string} commitment
 * @property {string} secret
 * @property {{player: string, name: string, pledge: string, randomness: string | null}[]} parts
 * @property {string[]} order
 * @property {PlayedRound[]} rounds
 */

/** @typedef {{id: string, name: string, bankroll: number}} Player */
/** @typedef {{name: string, summary: string, rules: Rules, rules_in_words: string[]}} Preset */
/** @typedef {{player: Player | null, presets: Preset[], reactions: string[], public_url: string | null, lan_url: string | null}} Welcome */
/** @typedef {{decks: number, min_bet: number, max_bet: number, blackjack_pays: string, [rule: string]: unknown}} Rules */
/** @typedef {{bet: number, turn: number, result: number}} Timers */
/** @typedef {{player: string, name: string, text: string}} ChatLine */
/** @typedef {{bought_in: number, cashed_out: number, on_table: number, rounds: number}} Totals */
/** @typedef {Totals & {player: string, name: string, net: number, refills: number, blackjacks: number, best_round: number}} Standing */
/** @typedef {Totals & {house: number, players: Standing[]}} Period */
/** @typedef {{night: Period, all_time: Period, last_played: number | null}} Standings */
/** @typedef {{seat: number, turn: number, remaining: number, values: Record<string, number>, best: string | null, win: number | null, dealer_bust: number | null}} Odds */
/** @typedef {Record<"hard" | "soft" | "pairs", Record<number, string[][]>> & {house_edge: number}} Strategy */
/** @typedef {{round: number, cards: string[], upcard: string, move: string, best: string, cost: number}} Mistake */
/** @typedef {{player: string, name: string, decisions: number, best: number, costliest: Mistake | null}} Score */
/** @typedef {{rounds: number, reviewed: number, players: Score[]}} Review */
/** @typedef {{op: string, path: string, value?: unknown}} Operation */
/** @typedef {{type: string, [field: string]: any}} Message */

export {};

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

/** @typedef {{id: number, hand: number, moves: string[], deadline: number}} Turn */
/** @typedef {{player: string, bet: number, insurance: number, net: number | null, hands: Hand[]}} Play */

/**
 * @typedef {Play & {name: string, away: boolean, leaving: boolean, stack: number, pending_chips: number,
 *   turn: Turn | null}} Seat
 */

/** @typedef {{cards: (string | null)[], total: number | null, blackjack: boolean}} Dealer */

/**
 * @typedef {object} State
 * @property {string} name
 * @property {string} host
 * @property {"betting" | "insurance" | "playing" | "result"} phase
 * @property {number} round
 * @property {number | null} deadline
 * @property {{min_bet: number, max_bet: number, blackjack_pays: string, turn_order: string}} rules
 * @property {string[]} rules_in_words
 * @property {number} smallest_buy_in
 * @property {{remaining: number}} shoe
 * @property {Dealer} dealer
 * @property {(Seat | null)[]} seats
 * @property {{dealer: Dealer, seats: (Play | null)[]} | null} last_round
 */

/** @typedef {{id: string, name: string, bankroll: number}} Player */
/** @typedef {{name: string, summary: string, rules_in_words: string[]}} Preset */
/** @typedef {{player: Player | null, presets: Preset[], public_url: string | null}} Welcome */
/** @typedef {{op: string, path: string, value?: unknown}} Operation */
/** @typedef {{type: string, [field: string]: any}} Message */

export {};

// Telling apart two people of one name, by a number that comes from their ids and so is the same on every screen.

/** @typedef {{player: string, name: string}} Named */

/** A name as the eye takes it, which sees no invisible character and no second space. @param {string} name */
const folded = (name) => name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/[\s\u2800]+/g, " ").trim().toLowerCase();

/** @param {string} player @param {number} digits */
const numberOf = (player, digits) => String(parseInt(player.slice(0, 12), 16)).slice(-digits);

export class Names {
  /** Each player's latest name, as this page has seen them. @type {Map<string, {name: string, folded: string}>} */
  #seen = new Map();
  /** @type {string[]} */
  #hidden = [];
  #botPrefix;

  /** @param {string} botPrefix how a bot's id starts */
  constructor(botPrefix) {
    this.#botPrefix = botPrefix;
  }

  /** @param {string} player */
  isBot(player) {
    return player.startsWith(this.#botPrefix);
  }

  /** Names from chat or history, which may be old ones. @param {(Named | null)[]} people */
  note(people) {
    this.noteCurrent(people.filter((person) => person && !this.#seen.has(person.player)));
  }

  /** @param {(Named | null)[]} people */
  noteCurrent(people) {
    for (const person of people) if (person && person.name !== this.#seen.get(person.player)?.name) this.#seen.set(person.player, { name: person.name, folded: folded(person.name) });
  }

  /** @param {{seats: (Named | null)[], queue: Named[], hidden_names: string[]}} state */
  follow({ seats, queue, hidden_names }) {
    this.noteCurrent([...seats, ...queue]);
    this.#hidden = hidden_names;
  }

  /** Empty for someone whom the page has not seen. @param {string} player */
  latestOf(player) {
    return this.#seen.get(player)?.name ?? "";
  }

  /** The one name that someone goes by on every screen. @param {Named} person */
  nameOf({ player, name }) {
    if (this.#hidden.includes(player)) return "(name hidden)";
    const latest = this.latestOf(player) || name;
    return folded(latest) ? latest : "(no name)";
  }

  /** `(bot)` for a bot, `#27` if another person has this name too, and otherwise nothing. @param {Named} person */
  tagOf(person) {
    const { player } = person;
    if (this.isBot(player)) return "(bot)";
    const looks = this.#seen.get(player)?.folded ?? folded(person.name);
    const namesakes = [...this.#seen].filter(([other, theirs]) => other !== player && theirs.folded === looks && !this.isBot(other));
    if (!namesakes.length) return "";
    let digits = 2;
    while (digits < 12 && namesakes.some(([other]) => numberOf(other, digits) === numberOf(player, digits))) digits += 1;
    return `#${numberOf(player, digits)}`;
  }

  /** For a sentence. Isolated, so that a right-to-left name does not turn it around. @param {Named} person */
  labelOf(person) {
    return `\u2068${this.nameOf(person)}\u2069 ${this.tagOf(person)}`.trim();
  }
}

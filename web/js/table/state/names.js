// Telling apart two people of one name, by a number that comes from their ids and so is the same on every screen.

/** @typedef {{player: string, name: string}} Named */

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase();

/** @param {string} player @param {number} digits */
const numberOf = (player, digits) => String(parseInt(player.slice(0, 12), 16)).slice(-digits);

export class Names {
  /** Each player's latest name, as this page has seen them. @type {Map<string, string>} */
  #seen = new Map();
  #botPrefix;

  /** @param {string} botPrefix how a bot's id starts */
  constructor(botPrefix) {
    this.#botPrefix = botPrefix;
  }

  /** @param {string} player */
  isBot(player) {
    return player.startsWith(this.#botPrefix);
  }

  /** @param {(Named | null)[]} people */
  note(people) {
    for (const person of people) if (person && !this.isBot(person.player)) this.#seen.set(person.player, folded(person.name));
  }

  /** `(bot)` for a bot, `#27` if another person has this name too, and otherwise nothing. @param {Named} person */
  tagOf({ player, name }) {
    if (this.isBot(player)) return "(bot)";
    const namesakes = [...this.#seen].filter(([other, theirs]) => other !== player && theirs === folded(name));
    if (!namesakes.length) return "";
    let digits = 2;
    while (digits < 12 && namesakes.some(([other]) => numberOf(other, digits) === numberOf(player, digits))) digits += 1;
    return `#${numberOf(player, digits)}`;
  }

  /** For a sentence. Isolated, so that a right-to-left name does not turn it around. @param {Named} person */
  labelOf(person) {
    return `\u2068${person.name}\u2069 ${this.tagOf(person)}`.trim();
  }
}

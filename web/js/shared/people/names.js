// The one place where the page looks a name up. Two people of one name are told apart by a number from their ids.

import { say } from "../wording/words.js";
import { AUDIENCE_AVATAR, BOT_AVATAR, usualAvatar } from "./avatar.js";
import { avatarAmongTeams } from "./team_badges.js";

/** @import {Avatar} from "../protocol.js" */

/** @typedef {{player: string, name: string, avatar?: Avatar | null}} Named */

/** What the server puts in place of a deleted player's name. */
export const DELETED_NAME = "(deleted)";
/** The audience is stored like a bot, and named by the page. */
export const AUDIENCE_ID = "botaudience";
const HIDDEN_NAME = "(name hidden)";
/** @type {Avatar} */
const DELETED_AVATAR = { colour: "silver", emoji: "" };

/** A name as the eye takes it, which sees no invisible character and no second space. @param {string} name */
const folded = (name) =>
  name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\s\u2800]+/g, " ")
    .trim()
    .toLowerCase();

/** @param {string} player @param {number} digits */
const numberOf = (player, digits) => String(parseInt(player.slice(0, 12), 16)).slice(-digits);

export class Names {
  /** Each player's team, while the table has teams. @type {Map<string, number | undefined> | null} */
  teams = null;
  /** In letters. A TV has room for any name. */
  longestInNews = 14;
  /** Each player's latest name, as this page has seen them. @type {Map<string, {name: string, folded: string}>} */
  #seen = new Map();
  /** @type {string[]} */
  #hidden = [];
  /** @type {Map<string, Avatar>} */
  #avatars = new Map();
  /** The table's, which stand in for those who have picked none. @type {Record<string, Avatar>} */
  #atTable = {};
  /** Each label that was given out, so that it can be found on the screen once it is out of date. @type {Map<string, {player: string, longest: number}>} */
  #labels = new Map();
  /** Those whose names have changed since `takeChanges`. @type {Set<string>} */
  #changed = new Set();
  #botPrefix;
  #onChange;

  /** @param {string} botPrefix how a bot's id starts @param {() => void} [onChange] called when there are changes to take */
  constructor(botPrefix, onChange) {
    this.#botPrefix = botPrefix;
    this.#onChange = onChange;
  }

  /** @param {string} player */
  isBot(player) {
    return player.startsWith(this.#botPrefix);
  }

  /** Names from chat or history, which may be old ones. @param {(Named | null)[]} people */
  note(people) {
    for (const person of people) {
      if (!person) continue;
      const isNews = person.name === DELETED_NAME || ["", HIDDEN_NAME].includes(this.latestOf(person.player));
      if (person.avatar && !this.#avatars.has(person.player)) this.#avatars.set(person.player, person.avatar);
      if (isNews) this.#learn(person);
    }
  }

  /** @param {(Named | null)[]} people */
  noteCurrent(people) {
    for (const person of people) {
      if (!person) continue;
      this.#learn(person);
      if (person.avatar) this.#avatars.set(person.player, person.avatar);
    }
  }

  /** @param {string} player who has been deleted */
  forget(player) {
    this.#learn({ player, name: DELETED_NAME });
  }

  /** Until they are next seen. @param {string} player who is on no screen now, and so is nobody's namesake */
  stopTellingApart(player) {
    if (this.latestOf(player) !== DELETED_NAME) this.#seen.delete(player);
  }

  /** @param {Record<string, Avatar | null | undefined>} avatars by player */
  noteAvatars(avatars) {
    for (const [player, avatar] of Object.entries(avatars)) if (avatar) this.#avatars.set(player, avatar);
  }

  /** @param {string} player */
  avatarOf(player) {
    const own = this.ownAvatarOf(player);
    return this.teams ? avatarAmongTeams(this.teams.get(player), own) : own;
  }

  /** Whatever team they are in. @param {string} player */
  ownAvatarOf(player) {
    if (this.latestOf(player) === DELETED_NAME) return DELETED_AVATAR;
    if (player === AUDIENCE_ID) return AUDIENCE_AVATAR;
    return this.isBot(player)
      ? BOT_AVATAR
      : (this.#avatars.get(player) ?? this.#atTable[player] ?? usualAvatar(player));
  }

  /** @param {{seats: (Named | null)[], queue: Named[], hidden_names: string[], avatars?: Record<string, Avatar>}} state */
  follow({ seats, queue, hidden_names, avatars = {} }) {
    this.#atTable = avatars;
    this.noteCurrent([...seats, ...queue]);
    const before = this.#hidden;
    this.#hidden = hidden_names;
    for (const player of [...before, ...hidden_names])
      if (before.includes(player) !== hidden_names.includes(player)) this.#noteChange(player);
  }

  /** Empty for someone whom the page has not seen. @param {string} player */
  latestOf(player) {
    return this.#seen.get(player)?.name ?? "";
  }

  /** The one name that someone goes by on every screen. @param {Named} person */
  nameOf(person) {
    if (person.player === AUDIENCE_ID) return say("audience.name");
    this.note([person]);
    const latest = this.latestOf(person.player);
    if (latest === DELETED_NAME) return say("deleted_name");
    if (this.#isHidden(person.player)) return say("hidden_name");
    return folded(latest) ? latest : say("no_name");
  }

  /** `(bot)` for a bot, `#27` if another person has this name too, and otherwise nothing. @param {Named} person */
  tagOf(person) {
    const { player } = person;
    if (this.isBot(player)) return player === AUDIENCE_ID ? "" : say("bot_tag");
    const looksOf = (/** @type {string} */ each) => (this.#isHidden(each) ? HIDDEN_NAME : this.#seen.get(each)?.folded);
    const looks = looksOf(player) ?? folded(person.name);
    const sameNamed = [...this.#seen.keys()].filter(
      (other) => other !== player && looksOf(other) === looks && !this.isBot(other),
    );
    if (!sameNamed.length) return "";
    let digits = 2;
    while (digits < 12 && sameNamed.some((other) => numberOf(other, digits) === numberOf(player, digits))) digits += 1;
    return `#${numberOf(player, digits)}`;
  }

  /** For a sentence. Isolated, so that a right-to-left name does not turn it around. @param {Named} person @param {number} longest in letters */
  labelOf(person, longest = Infinity) {
    const letters = [...this.nameOf(person)];
    const shortened = letters.slice(0, longest - 1).join("");
    const name = letters.length > longest ? `${shortened.trimEnd()}…` : letters.join("");
    const label = `\u2068${name}\u2069 ${this.tagOf(person)}`.trim();
    this.#labels.set(label, { player: person.player, longest });
    return label;
  }

  /** For a line of news, where room is tight. @param {Named} person */
  shortLabelOf(person) {
    return this.labelOf(person, this.longestInNews);
  }

  /** The players whose names have changed, and the label that replaces each one given out for them. */
  takeChanges() {
    const players = [...this.#changed];
    const outdated = [...this.#labels].filter(([, { player }]) => this.#changed.has(player));
    this.#changed.clear();
    for (const [label] of outdated) this.#labels.delete(label);
    const labels = new Map(
      outdated.map(([label, { player, longest }]) => [label, this.labelOf({ player, name: "" }, longest)]),
    );
    return { players, labels };
  }

  /** @param {string} player */
  #isHidden(player) {
    return this.#hidden.includes(player) || this.latestOf(player) === HIDDEN_NAME;
  }

  /** A deletion is for good, and a mask does not replace the name that goes back if it is lifted. @param {Named} person */
  #learn({ player, name }) {
    const known = this.latestOf(player);
    if (!name || name === known || known === DELETED_NAME || (known && name === HIDDEN_NAME)) return;
    this.#seen.set(player, { name, folded: folded(name) });
    if (known) this.#noteChange(player);
  }

  /** @param {string} player */
  #noteChange(player) {
    if (!this.#changed.size) this.#onChange?.();
    this.#changed.add(player);
  }
}

// Telling apart two people of one name, by a number that comes from their ids and so is the same on every screen.

import { BOT_AVATAR, usualAvatar } from "../../shared/avatars/avatar.js";
import { say } from "../../shared/wording/words.js";

/** @import {Avatar} from "../../shared/protocol.js" */
/** @typedef {{player: string, name: string, avatar?: Avatar | null}} Named */

/** What the server puts in place of a deleted player's name. */
export const DELETED_NAME = "(deleted)";
/** @type {Avatar} */
const DELETED_AVATAR = { colour: "silver", emoji: "" };

/** A name as the eye takes it, which sees no invisible character and no second space. @param {string} name */
const folded = (name) => name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/[\s\u2800]+/g, " ").trim().toLowerCase();

/** @param {string} player @param {number} digits */
const numberOf = (player, digits) => String(parseInt(player.slice(0, 12), 16)).slice(-digits);

export class Names {
  /** Each player's latest name, as this page has seen them. @type {Map<string, {name: string, folded: string}>} */
  #seen = new Map();
  /** @type {string[]} */
  #hidden = [];
  /** @type {Map<string, Avatar>} */
  #avatars = new Map();
  /** A state that is still being shown may hold their names. @type {Set<string>} */
  #deleted = new Set();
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
    for (const person of people) if (person?.avatar && !this.#avatars.has(person.player)) this.#avatars.set(person.player, person.avatar);
    this.noteCurrent(people.filter((person) => person && !this.#seen.has(person.player)).map((person) => person && { ...person, avatar: null }));
  }

  /** @param {(Named | null)[]} people */
  noteCurrent(people) {
    for (const person of people) {
      if (person && this.#deleted.has(person.player)) continue;
      if (person && person.name !== this.#seen.get(person.player)?.name) this.#seen.set(person.player, { name: person.name, folded: folded(person.name) });
      if (person?.avatar) this.#avatars.set(person.player, person.avatar);
    }
  }

  /** @param {string} player who has been deleted */
  forget(player) {
    this.noteCurrent([{ player, name: DELETED_NAME }]);
    this.#deleted.add(player);
    this.#avatars.delete(player);
  }

  /** @param {Record<string, Avatar | null | undefined>} avatars by player */
  noteAvatars(avatars) {
    for (const [player, avatar] of Object.entries(avatars)) if (avatar) this.#avatars.set(player, avatar);
  }

  /** @param {string} player */
  avatarOf(player) {
    if (this.latestOf(player) === DELETED_NAME) return DELETED_AVATAR;
    return this.isBot(player) ? BOT_AVATAR : (this.#avatars.get(player) ?? usualAvatar(player));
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
    if (this.#hidden.includes(player)) return say("hidden_name");
    const latest = this.latestOf(player) || name;
    // A page that slept through a deletion still remembers the name.
    if (latest === DELETED_NAME || name === DELETED_NAME) return say("deleted_name");
    return folded(latest) ? latest : say("no_name");
  }

  /** `(bot)` for a bot, `#27` if another person has this name too, and otherwise nothing. @param {Named} person */
  tagOf(person) {
    const { player } = person;
    if (this.isBot(player)) return say("bot_tag");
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

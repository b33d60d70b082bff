// A no, from the server or the page itself, which the page puts into words.

import { REFUSALS, UNEXPECTED } from "../languages/en.js";

/** @import {Params, Wordings} from "../languages/en.js" */

/** @param {Wordings} wordings @param {string} key @param {Params} params @returns {string | undefined} */
export function worded(wordings, key, params) {
  const wording = wordings[key];
  return typeof wording === "function" ? wording(params) : wording;
}

export class Refusal extends Error {
  /** @param {string} code for deciding what to do @param {string} [key] for the words @param {Params} [params] */
  constructor(code, key = code, params = {}) {
    super(worded(REFUSALS, key, params) ?? UNEXPECTED);
    this.code = code;
    this.key = key;
    this.params = params;
  }
}

/** The server's own message is for programs, and is never shown. @param {{code: string, key?: string, params?: Params}} sent */
export const refusalFrom = ({ code, key, params }) => new Refusal(code, key || code, params);

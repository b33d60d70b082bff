// A no, from the server or the page itself, which the page puts into words.

import { say, sayIfKnown } from "./words.js";

/** @typedef {Record<string, string | number>} RefusalParams */

// Above this, a limit is only there to keep sums exact.
const NO_REAL_LIMIT = 1e10;

/** Some of the server's keys have more than one wording. @param {string} key @param {RefusalParams} params */
function wordingOf(key, { field, high, given }) {
  if (key === "whole_dollars" && Number(high) >= NO_REAL_LIMIT && !(Number(given) > Number(high)))
    return "whole_dollars_or_more";
  if (key === "text_blank" && field === "chat") return "chat_blank";
  // The page makes sure that a new player's cookie is kept, so one that the server no longer knows has been ended.
  if (key === "unauthorized") return "signed_out";
  return ["wrong_round", "wrong_phase", "stale_turn"].includes(key) ? "too_late" : key;
}

export class Refusal extends Error {
  /** @param {string} code for deciding what to do @param {string} [key] for the words @param {RefusalParams} [params] */
  constructor(code, key = code, params = {}) {
    const field = sayIfKnown(`field.${params.field}`) ?? say("field.amount");
    super(sayIfKnown(`refusal.${wordingOf(key, params)}`, { ...params, field }) ?? say("refusal.unexpected"));
    this.code = code;
    this.key = key;
    this.params = params;
  }
}

/** The server's own message is for programs, and is never shown. @param {{code: string, key?: string, params?: RefusalParams}} sent */
export const refusalFrom = ({ code, key, params }) => new Refusal(code, key || code, params);

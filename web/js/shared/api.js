// Requests to the server. Addresses are relative to this file, so that the site works under any path.

/** @import {Failure, Routes, Welcome} from "./protocol.js" */

export const SITE = new URL("../../../", import.meta.url);

/** The server's no, or the lack of an answer, in words for the player. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Call a route. What is given fills the path's `{names}`, and the rest is the query or the body.
 * @template {keyof Routes} Route
 * @param {Route} route @param {Routes[Route]["takes"] extends undefined ? [] : [Routes[Route]["takes"]]} given
 * @returns {Promise<Routes[Route]["gives"]>}
 */
export async function request(route, ...given) {
  const [method, pattern] = route.split(" ");
  const fields = Object.entries(given[0] ?? {}).filter(([, value]) => value !== undefined);
  const path = fields.reduce((filled, [name, value]) => filled.replace(`{${name}}`, () => encodeURIComponent(String(value))), pattern);
  const rest = fields.filter(([name]) => !pattern.includes(`{${name}}`));
  const address = new URL(path, SITE);
  const post = method === "POST" && { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(Object.fromEntries(rest)) };
  if (!post) for (const [name, value] of rest) address.searchParams.set(name, String(value));
  let response, answer;
  try {
    response = await fetch(address, { ...post, signal: AbortSignal.timeout(10_000) });
    answer = await response.json();
  } catch {
    throw new Refusal("unavailable", "The server cannot be reached. Check your connection and try again.");
  }
  if (response.ok) return answer;
  const { code, message } = /** @type {Failure} */ (answer);
  throw new Refusal(code, message);
}

/** @param {string} code @param {string | URL} [site] */
export function tableLink(code, site = SITE) {
  return new URL(`t/${encodeURIComponent(code)}`, site).href;
}

/** @param {URL} address */
export const isLoopback = (address) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(address.hostname);

/** The site's address as another device can reach it. @param {Welcome} welcome */
export function reachableSite({ public_url, lan_url }) {
  return new URL(public_url ?? (isLoopback(SITE) ? lan_url : null) ?? SITE);
}

/** The browser's player, made now under this name unless another tab has made one meanwhile. @param {string} name */
export async function becomePlayer(name) {
  return (await request("GET api/welcome")).player ?? (await request("POST api/players", { name })).player;
}

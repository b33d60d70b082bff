// Requests to the server. Addresses are relative to this file, so that the site works under any path.

import { Refusal, refusalFrom } from "./refusals.js";

export { Refusal };

/** @import {Failure, Routes, Welcome} from "./protocol.js" */

export const SITE = new URL("../../../", import.meta.url);

const PATIENCE_MS = 10_000;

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
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  let response, answer;
  try {
    response = await fetch(address, { ...post, signal: giveUp.signal });
    answer = await response.json();
  } catch {
    throw new Refusal("unavailable");
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  throw refusalFrom(/** @type {Failure} */ (answer));
}

/** @param {string} code @param {string | URL} [site] */
export function tableLink(code, site = SITE) {
  return new URL(`t/${encodeURIComponent(code)}`, site).href;
}

/** @param {URL} address */
export const isLoopback = (address) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(address.hostname);

export const ONLY_THIS_COMPUTER = "This link works only on this computer. For other devices on your wifi, start Holecard with --lan.";

/** The site's address as another device can reach it. @param {Welcome} welcome */
export function reachableSite({ public_url, lan_url }) {
  return new URL(public_url ?? (isLoopback(SITE) ? lan_url : null) ?? SITE);
}

/** Without cookies a new player would be lost at once, and a one-time link used up for nothing. */
export function requireCookies() {
  if (!navigator.cookieEnabled) throw new Refusal("cookies_needed");
}

/** The player whom the browser has just become. A browser may claim to keep cookies, and drop them. */
export async function keptPlayer() {
  const { player } = await request("GET api/welcome");
  if (!player) throw new Refusal("cookies_needed");
  return player;
}

/** The browser's player, made now under this name unless another tab has made one meanwhile. @param {string} name */
export async function becomePlayer(name) {
  requireCookies();
  return (await request("GET api/welcome")).player ?? request("POST api/players", { name }).then(keptPlayer);
}

/** Leave for another page. It resolves only if this one is still here later, so a form stays busy meanwhile. @param {string} link */
export function goTo(link) {
  location.assign(link);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, PATIENCE_MS);
  });
}

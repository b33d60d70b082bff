// Requests to the server. Addresses are relative to the bundle, in `static-VERSION/js/`, so that the site works under any path.

import { Refusal, refusalFrom } from "../wording/refusals.js";

/** @import {Failure, Routes, Welcome} from "../protocol.js" */

export const SITE = new URL("../../", import.meta.url);

const PATIENCE_MS = 10_000;
// The server itself waits up to ten seconds for this one to finish.
const SLOW_ROUTE = "POST api/me/delete";
const RETRIES_WHEN_BUSY = 2;

/** For up to twice so long, at random, so that phones that failed together do not ask together. */
export const pauseBeforeRetry = (leastMs = 1000) =>
  new Promise((resolve) => setTimeout(resolve, leastMs * (1 + Math.random())));

/**
 * Call a route. What is given fills the path's `{names}`, and the rest is the query or the body.
 * @template {keyof Routes} Route
 * @param {Route} route @param {Routes[Route]["takes"] extends undefined ? [] : [Routes[Route]["takes"]]} given
 * @returns {Promise<Routes[Route]["gives"]>}
 */
export async function request(route, ...given) {
  const [method, pattern] = route.split(" ");
  const fields = Object.entries(given[0] ?? {}).filter(([, value]) => value !== undefined);
  const path = fields.reduce(
    (filled, [name, value]) => filled.replace(`{${name}}`, () => encodeURIComponent(String(value))),
    pattern,
  );
  const rest = fields.filter(([name]) => !pattern.includes(`{${name}}`));
  const address = new URL(path, SITE);
  const post = method === "POST" && {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(Object.fromEntries(rest)),
  };
  if (!post) for (const [name, value] of rest) address.searchParams.set(name, String(value));
  const patienceMs = PATIENCE_MS * (route === SLOW_ROUTE ? 2 : 1);
  for (let retries = 0; ; retries++) {
    const { response, answer } = await fetchJson(address, { ...post }, patienceMs);
    if (response.ok) return answer;
    // A busy server has done nothing, so even a POST can go again.
    if (answer.key !== "busy" || retries === RETRIES_WHEN_BUSY) throw refusalFrom(/** @type {Failure} */ (answer));
    const waitMs = 1000 * (Number(response.headers.get("Retry-After")) || 1);
    await pauseBeforeRetry(waitMs);
  }
}

/** @param {URL} address @param {RequestInit} options @param {number} patienceMs */
async function fetchJson(address, options, patienceMs) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  try {
    const response = await fetch(address, { ...options, signal: giveUp.signal });
    return { response, answer: await response.json() };
  } catch {
    throw new Refusal("unavailable");
  } finally {
    clearTimeout(timer);
  }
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

/**
 * The browser's player, made now under this name unless another tab has made one meanwhile.
 * @param {string} name @param {{password?: string, invite?: string}} [wayIn] a server with a password needs one of them
 */
export async function becomePlayer(name, wayIn = {}) {
  requireCookies();
  return (await request("GET api/welcome")).player ?? request("POST api/players", { name, ...wayIn }).then(keptPlayer);
}

/** Leave for another page. It resolves only if this one is still here later, so a form stays busy meanwhile. @param {string} link */
export function goTo(link) {
  location.assign(link);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, PATIENCE_MS);
  });
}

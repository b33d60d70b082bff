// Requests to the server. Addresses are relative to this file, so that the site works under any path.

export const SITE = new URL("../../../", import.meta.url);

/** The server's no, or the lack of an answer, in words for the player. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** GET a path, or POST a body to it. @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function request(path, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(new URL(path, SITE), { ...post, signal: AbortSignal.timeout(10_000) });
    answer = await response.json();
  } catch {
    throw new Refusal("unavailable", "The server cannot be reached. Check your connection and try again.");
  }
  if (!response.ok) throw new Refusal(answer.code, answer.message);
  return answer;
}

/** @param {string} code @param {string | URL} [site] */
export function tableLink(code, site = SITE) {
  return new URL(`t/${encodeURIComponent(code)}`, site).href;
}

/** @param {URL} address */
export const isLoopback = (address) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(address.hostname);

/** The site's address as another device can reach it. @param {import("./types.js").Welcome} welcome */
export function reachableSite({ public_url, lan_url }) {
  return new URL(public_url ?? (isLoopback(SITE) ? lan_url : null) ?? SITE);
}

/** The browser's player, made now under this name unless another tab has made one meanwhile. @param {string} name */
export async function becomePlayer(name) {
  return (await request("api/welcome")).player ?? (await request("api/players", { name })).player;
}

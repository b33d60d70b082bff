// Code and styles that most visits never need, and so are kept out of the first load.

import { SITE, request } from "./api.js";

export const pauseBeforeRetry = () => new Promise((resolve) => setTimeout(resolve, 1000 + Math.random() * 1000));

// Or a file that is really missing would reload the page again and again.
const BETWEEN_RELOADS_MS = 60_000;

const serverAnswers = () => request("GET readyz").then(Boolean, () => false);

function mayReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type !== "reload" || performance.now() > BETWEEN_RELOADS_MS;
}

/**
 * Keeps trying until the module has come. A browser remembers a failed import by its address, so each try gets another.
 * The imports within it keep their addresses, so if it fails although the server answers, only a reload can help.
 * @template Module @param {(query: string) => Promise<Module>} load @returns {Promise<Module>}
 */
export async function loadModule(load) {
  for (let tries = 0, answered = false; ; tries++) {
    const module = await load(tries ? `?try=${tries}` : "").catch(() => null);
    if (module) return module;
    if (answered && mayReload() && (await serverAnswers())) location.reload();
    await pauseBeforeRetry();
    answered = await serverAnswers();
  }
}

/** Resolves once the file of `web/css/` applies. @param {string} name */
export async function loadStyles(name) {
  for (;;) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL(`static/css/${name}`, SITE).href });
    const loaded = new Promise((resolve) => Object.assign(link, { onload: () => resolve(true), onerror: () => resolve(false) }));
    document.head.append(link);
    if (await loaded) return;
    link.remove();
    await pauseBeforeRetry();
  }
}

/** @template Loaded @param {() => Promise<Loaded>} load @returns {() => Promise<Loaded>} what loads it when first called */
export function onDemand(load) {
  /** @type {Promise<Loaded> | undefined} */
  let loading;
  return () => (loading ??= load());
}

// Code and styles that most visits never need, and so are kept out of the first load.

import { FILES, request } from "./api.js";

export const pauseBeforeRetry = () => new Promise((resolve) => setTimeout(resolve, 1000 + Math.random() * 1000));

// Or a file that is really missing would reload the page again and again.
const BETWEEN_RELOADS_MS = 60_000;

const serverAnswers = () => request("GET readyz").then(Boolean, () => false);

function mayReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type !== "reload" || performance.now() > BETWEEN_RELOADS_MS;
}

/** @param {boolean} answered whether the server was up just before the try that failed @returns {Promise<boolean>} the same for the next */
async function afterFailure(answered) {
  if (answered && mayReload() && (await serverAnswers())) location.reload();
  await pauseBeforeRetry();
  return serverAnswers();
}

/**
 * A module by its path in `web/js/`, which has to be written out in the call for the server to find it.
 * Keeps trying until it has come. A browser remembers a failed import by its address, so each try gets another.
 * The imports within it keep their addresses, and an upgrade ends them all, so if it fails although the server answers, only a reload can help.
 * @template Module @param {string} path @returns {Promise<Module>}
 */
export async function loadModule(path) {
  for (let tries = 0, answered = false; ; tries++) {
    const module = await import(new URL(`js/${path}${tries ? `?try=${tries}` : ""}`, FILES).href).catch(() => null);
    if (module) return module;
    answered = await afterFailure(answered);
  }
}

/** Resolves once a style sheet applies, by its path in `web/css/`. @param {string} path */
export async function loadStyles(path) {
  const { href } = new URL(`css/${path}`, FILES);
  for (let answered = false; ![...document.styleSheets].some((sheet) => sheet.href === href);) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const loaded = new Promise((resolve) =>
      Object.assign(link, { onload: () => resolve(true), onerror: () => resolve(false) }),
    );
    document.head.append(link);
    if (await loaded) return;
    link.remove();
    answered = await afterFailure(answered);
  }
}

/** @template Loaded @param {() => Promise<Loaded>} load @returns {() => Promise<Loaded>} what loads it when first called */
export function onDemand(load) {
  /** @type {Promise<Loaded> | undefined} */
  let loading;
  return () => (loading ??= load());
}

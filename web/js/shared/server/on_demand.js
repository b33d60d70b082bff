// Code and styles that most visits never need, and so are kept out of the first load.

import { make } from "../dom/dom.js";
import { pauseBeforeRetry, request } from "./api.js";

// Without this pause, a file that is really missing would reload the page again and again.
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
 * Run a dynamic import until it has come. A browser remembers a failed import by its address, so each retry gets another.
 * The module's own imports keep their addresses, and an upgrade ends them all, so if it fails although the server
 * answers, only a reload can help.
 * @template Module @param {() => Promise<Module>} load just `() => import("./file.js")` @returns {Promise<Module>}
 */
async function importWithRetries(load) {
  // The bundler has written the built file's name into the function.
  const [, file] = String(load).split('"');
  for (let tries = 0, answered = false; ; tries++) {
    const module = await (tries ? import(`${file}?try=${tries}`) : load()).catch(() => null);
    if (module) return module;
    answered = await afterFailure(answered);
  }
}

/** Resolves once a style sheet applies. @param {string} path in `web/css/`, of a sheet that no other imports */
export async function loadStyles(path) {
  const { href } = new URL(`../css/${path}`, import.meta.url);
  for (let answered = false; ![...document.styleSheets].some((sheet) => sheet.href === href);) {
    const link = document.head.appendChild(make("link", { rel: "stylesheet", href }));
    const event = await new Promise((resolve) => (link.onload = link.onerror = resolve));
    if (event.type === "load") return;
    link.remove();
    answered = await afterFailure(answered);
  }
}

/** A module, once its style sheets apply. @template Module @param {() => Promise<Module>} load @param {string[]} styles */
export async function loadModule(load, ...styles) {
  const [module] = await Promise.all([importWithRetries(load), ...styles.map(loadStyles)]);
  return module;
}

// Says so when the page's modules cannot run, and fetches again any file that did not arrive.
// It is a classic script in ES5, so that any browser runs it before them.

(function () {
  // A page names this script twice, in case the first request for it fails.
  if (document.querySelector("[data-checked]")) return;
  document.documentElement.setAttribute("data-checked", "");

  var TOO_OLD =
    "This browser is too old for Holecard. It needs Safari 16, Firefox 115, Chrome 94 or later. Update it, or open this link in another.";
  var NOT_LOADED = "Holecard did not finish loading, and keeps trying. Check your connection.";
  var FIRST_PAUSE_MS = 500;
  var LONGEST_PAUSE_MS = 4000;
  // The latest arrivals among what the modules cannot do without.
  var NEEDED = [
    "AbortController",
    "Array.prototype.at",
    "CSS.supports",
    "Element.prototype.animate",
    "Element.prototype.replaceChildren",
    "HTMLDialogElement.prototype.showModal",
    "Intl.ListFormat",
    "Object.fromEntries",
    "Object.hasOwn",
    "ResizeObserver",
    "String.prototype.matchAll",
    "String.prototype.replaceAll",
    "WebSocket",
    "fetch",
    "queueMicrotask",
  ];

  /** @param {string} path */
  function exists(path) {
    return path.split(".").reduce(function (owner, name) {
      return owner && Object(owner)[name];
    }, /** @type {unknown} */ (window));
  }

  /** Styled here, since the style sheets may be beyond this browser too. @param {string} reason */
  function showOnly(reason) {
    var notice = document.createElement("p");
    notice.id = "cannot-start";
    notice.setAttribute("role", "alert");
    notice.style.cssText =
      "max-width: 30em; margin: 0 auto; padding: 2em 1em; font: 1.25em/1.4 sans-serif; text-align: center";
    notice.appendChild(document.createTextNode(reason));
    document.body.style.cssText = "display: block; background: #0b1512; color: #f6f2e6";
    while (document.body.firstChild) document.body.removeChild(document.body.firstChild);
    document.body.appendChild(notice);
  }

  /** That is after the body is parsed, and before any module runs. @param {() => void} act */
  function beforeModules(act) {
    document.addEventListener("readystatechange", function () {
      if (!document.getElementById("cannot-start")) act();
    });
  }

  /** A script waits for the style sheets above it, so by now they have come or failed. */
  function lacksStyles() {
    var link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
    try {
      return !link.sheet || !link.sheet.cssRules.length;
    } catch (error) {
      // Some browsers keep a failed sheet, and refuse to read it.
      return error instanceof DOMException;
    }
  }

  /** A file that is not found belongs to another version, which only a reload mends. @param {Element} tag */
  function isAnswered(tag) {
    return fetch(tag instanceof HTMLScriptElement ? tag.src : /** @type {HTMLLinkElement} */ (tag).href).then(
      function (response) {
        return response.blob().then(function () {
          return response.ok || response.status === 404;
        });
      }
    );
  }

  /** A browser never retries a module, so the page reloads, but only once its files are in the cache. @param {number} pauseMs */
  function fetchAgain(pauseMs) {
    function later() {
      fetchAgain(Math.min(2 * pauseMs, LONGEST_PAUSE_MS));
    }
    // At random, so that phones that failed together do not ask together.
    setTimeout(
      function () {
        /** @type {Element[]} */
        var tags = [].slice.call(
          document.querySelectorAll("script[type=module], link[rel=modulepreload], link[rel=stylesheet]")
        );
        window.Promise.all(tags.map(isAnswered)).then(function (answers) {
          if (answers.every(Boolean)) location.reload();
          else later();
        }, later);
      },
      pauseMs * (1 + Math.random())
    );
  }

  function recover() {
    if (document.getElementById("cannot-start")) return;
    showOnly(NOT_LOADED);
    var visit = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
    fetchAgain(visit && visit.type === "reload" ? LONGEST_PAUSE_MS : FIRST_PAUSE_MS);
  }

  /** A module that fails to parse or to arrive is reported on the window. @param {ErrorEvent} event */
  function noteFailure(event) {
    var isOurs = String(event.filename).indexOf(location.protocol + "//" + location.host + "/") === 0;
    if (event.target instanceof HTMLScriptElement && event.target.type === "module") recover();
    else if (isOurs && (event.error instanceof SyntaxError || /SyntaxError/.test(event.message))) showOnly(TOO_OLD);
  }

  if ("noModule" in document.createElement("script") && NEEDED.every(exists)) {
    if (lacksStyles()) beforeModules(recover);
    window.addEventListener("error", noteFailure, true);
    // Every module has been parsed by then, so a later error says nothing about the browser's age.
    window.addEventListener("load", function () {
      window.removeEventListener("error", noteFailure, true);
    });
  } else {
    beforeModules(function () {
      showOnly(TOO_OLD);
    });
  }
})();

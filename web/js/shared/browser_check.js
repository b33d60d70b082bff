// Says so when the page's modules cannot run. It is a classic script in ES5, so that any browser runs it before them.

(function () {
  var TOO_OLD = "This browser is too old for Holecard. It needs Safari 16, Firefox 115, Chrome 94 or later. Update it, or open this link in another.";
  var NOT_LOADED = "Holecard did not finish loading. Check your connection, and reload the page.";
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
    "queueMicrotask"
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
    notice.style.cssText = "max-width: 30em; margin: 0 auto; padding: 2em 1em; font: 1.25em/1.4 sans-serif; text-align: center";
    notice.appendChild(document.createTextNode(reason));
    document.body.style.cssText = "display: block; background: #0b1512; color: #f6f2e6";
    while (document.body.firstChild) document.body.removeChild(document.body.firstChild);
    document.body.appendChild(notice);
  }

  /** A module that fails to parse or to arrive is reported on the window. @param {ErrorEvent} event */
  function noteFailure(event) {
    var isOurs = String(event.filename).indexOf(location.protocol + "//" + location.host + "/") === 0;
    if (event.target instanceof HTMLScriptElement && event.target.type === "module") showOnly(NOT_LOADED);
    else if (isOurs && (event.error instanceof SyntaxError || /SyntaxError/.test(event.message))) showOnly(TOO_OLD);
  }

  if ("noModule" in document.createElement("script") && NEEDED.every(exists)) {
    window.addEventListener("error", noteFailure, true);
    // Every module has been parsed by then, so a later error says nothing about the browser's age.
    window.addEventListener("load", function () {
      window.removeEventListener("error", noteFailure, true);
    });
  } else {
    // This comes after the body is parsed, and before any module runs.
    document.addEventListener("readystatechange", function () {
      if (!document.getElementById("cannot-start")) showOnly(TOO_OLD);
    });
  }
})();

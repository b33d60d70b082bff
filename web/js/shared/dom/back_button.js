// The browser's Back closes an open dialog or panel, instead of leaving the page.
//
// Opening one adds an entry to the history. Closing it by hand leaves that entry for the next, since taking it
// back is asynchronous and would race with a reopening. Back then passes over it.

const openDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

/** Call this when a panel opens. Dialogs are noticed without it. */
export function catchNextBack() {
  if (history.state?.layer === "over") return;
  history.replaceState({ ...history.state, layer: "page" }, "");
  history.pushState({ ...history.state, layer: "over" }, "");
}

/**
 * @param {object} [page]
 * @param {{isOpen: () => boolean, close: () => void}} [page.panel] one that is no dialog
 * @param {() => void} [page.onStay] the address has gone back too, and may be out of date
 */
export function setUpBackButton({ panel, onStay } = {}) {
  new MutationObserver(() => openDialog() && catchNextBack()).observe(document.body, {
    subtree: true,
    attributeFilter: ["open"],
  });
  addEventListener("popstate", () => {
    if (history.state?.layer !== "page") return;
    const dialog = openDialog();
    onStay?.();
    if (dialog) dialog.close();
    else if (panel?.isOpen()) panel.close();
    else return history.back();
    if (openDialog() || panel?.isOpen()) catchNextBack();
  });
}

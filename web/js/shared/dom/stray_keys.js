// Keys that are not meant for the page: those that an input method has taken, and an Enter that is held down.

// Safari ends a composition before it tells of the key that ended it, which then has only this code to show for it.
const TAKEN_BY_INPUT_METHOD = 229;

/** Call this before anything else listens for keys. */
export function ignoreStrayKeys() {
  addEventListener(
    "keydown",
    (event) => {
      const isStray =
        event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD || (event.repeat && event.key === "Enter");
      if (!isStray) return;
      event.stopImmediatePropagation();
      // Or the browser itself would send the form, press the button or close the dialog.
      if (event.key === "Enter" || event.key === "Escape") event.preventDefault();
    },
    true,
  );
}

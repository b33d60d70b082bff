// Handing a few lines and a link to a chat app: by the device's own sharing, the clipboard, or else by hand.

import { make, setText } from "../shared/dom/dom.js";
import { isLoopback } from "../shared/server/api.js";
import { say } from "../shared/wording/words.js";

/** Whether the device dealt with it, which includes its user thinking better of it. @param {string} text @param {string} url */
async function sharedByDevice(text, url) {
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    // The second is a tap while the device's sheet is still opening.
    return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

/** Pages on plain http have no `navigator.clipboard`, and only a field in sight can be copied. @param {HTMLTextAreaElement} field */
function copied(field) {
  field.hidden = false;
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}

/** A Share button, with a place for what came of it. @param {() => string} textNow asked at the tap, since a name may have gone @param {string} link */
export function makeSharing(textNow, link) {
  const button = make("button", "strong", say("result.share.button"));
  const outcome = make("p", { className: "small-print", role: "status" });
  const field = make("textarea", { readOnly: true, hidden: true, rows: 7, translate: false });
  field.setAttribute("aria-label", say("result.share.field"));
  button.addEventListener("click", async () => {
    if ("share" in navigator && (await sharedByDevice(textNow(), link))) return;
    field.value = `${textNow()}\n${link}`;
    const isCopied = copied(field);
    field.hidden = isCopied;
    if (isCopied) button.focus({ preventScroll: true });
    const warning = isLoopback(new URL(link)) ? ` ${say("only_this_computer")}` : "";
    setText(outcome, (isCopied ? say("result.share.copied") : say("result.share.copy_by_hand")) + warning);
  });
  return make("div", "result-sharing", button, outcome, field);
}

// The chat panel. It leaves the dealer's cards, one's own and the controls free, so it never costs a turn.

import { catchNextBack } from "../../shared/dom/back_button.js";
import { byId, drawList, inputById, make, messageOf, setText, showProblem, within } from "../../shared/dom/dom.js";
import { drawName, makeName } from "../../shared/people/nameplate.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { sayWithNodes } from "../../shared/wording/words.js";
import { sendReaction } from "../controls/quick_reactions.js";

/** @import {Session} from "../state/session.js" */

const LONGEST_LINE = 500;
const NEAR_THE_END_PX = 24;

/** @param {string} problem */
const report = (problem) => showProblem(byId("chat"), problem);
const makeLine = () => make("li", "", makeName(), make("bdi", "said"));
const scrollToEnd = () => (byId("chat-scroll").scrollTop = byId("chat-scroll").scrollHeight);

/** @param {Session} session @param {boolean} open */
export function showChat(session, open) {
  session.chat.setOpen(open);
  byId("chat").hidden = !open && !session.chat.isDocked;
  byId("open-chat").setAttribute("aria-expanded", String(open));
  document.body.classList.toggle("chatting", open);
  // On a small screen this moves the controls, perhaps under a finger.
  session.taps.settle();
  drawLog(session);
  if (!open) return;
  scrollToEnd();
  catchNextBack();
  // On a phone, focus would bring the keyboard up over the reactions.
  if (matchMedia("(hover: hover)").matches) focusField(session);
}

/** @param {Session} session */
const focusField = (session) => byId(session.needsName ? "chat-name" : "chat-text").focus();

/** Stand the chat beside the table, or put it away. @param {Session} session @param {boolean} isDocked */
export function dockChat(session, isDocked) {
  // Someone who is typing keeps their field.
  const isInUse = byId("chat").contains(document.activeElement);
  session.chat.isDocked = isDocked;
  showChat(session, !isDocked && isInUse);
  scrollToEnd();
}

/** Follows new lines only for a reader who is at the end. @param {Session} session @param {boolean} [hasNewLine] */
function drawLog({ chat, names }, hasNewLine) {
  const [scroller, list] = [byId("chat-scroll"), byId("chat-lines")];
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  // A full log drops its oldest line for each new one.
  if (hasNewLine && list.children.length === chat.lines.length) list.firstElementChild?.remove();
  const dropped = scrollHeight - scroller.scrollHeight;
  names.note([...chat.lines].reverse());
  drawList(list, chat.lines, makeLine, (node, line) => {
    drawName(node, line, names);
    setText(within(node, ".said"), line.text);
  });
  if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) scrollToEnd();
  else if (dropped) scroller.scrollTop = scrollTop - dropped;
  setText(byId("unread"), chat.unread ? String(Math.min(chat.unread, 9)) : "");
}

/** A keyboard or a banner shortens the log, which would leave its last lines out of sight. @param {HTMLElement} scroller */
function keepBottomInPlace(scroller) {
  let height = 0;
  new ResizeObserver(() => {
    if (scroller.clientHeight < height) scroller.scrollTop += height - scroller.clientHeight;
    height = scroller.clientHeight;
  }).observe(scroller);
}

/** Make a watcher a player under the name that they typed. A second tap meanwhile would make two. @param {Session} session */
async function introduce(session) {
  const buttons = /** @type {NodeListOf<HTMLButtonElement>} */ (
    document.querySelectorAll("#reactions button, #chat-form button")
  );
  for (const button of buttons) button.disabled = true;
  try {
    await session.introduce(inputById("chat-name").value);
  } finally {
    for (const button of buttons) button.disabled = false;
  }
}

/** The line leaves the field at once, so a second tap has nothing to repeat and the next line need not wait. @param {Session} session */
async function sendLine(session) {
  const field = inputById("chat-text");
  const text = field.value.trim();
  const { length } = [...text];
  if (!length) return;
  if (length > LONGEST_LINE)
    return report(new Refusal("bad_chat", "text_too_long", { field: "chat", longest: LONGEST_LINE, length }).message);
  report("");
  field.value = "";
  const words = sayWithNodes("chat.sending", { text: make("bdi", "", text) });
  const waiting = byId("chat-scroll").appendChild(make("p", { className: "sending", "aria-hidden": "true" }, ...words));
  scrollToEnd();
  try {
    if (session.needsName) await introduce(session);
    await session.send({ type: "chat", text });
  } catch (error) {
    field.value = field.value ? `${text} ${field.value}` : text;
    (session.chat.isOpen || session.chat.isDocked ? report : session.toast.show)(messageOf(error));
  } finally {
    waiting.remove();
  }
}

/** The panel closes at once, so a second tap has nothing to repeat. @param {Session} session @param {string} emoji */
async function react(session, emoji) {
  if (!session.chat.isOpen && !session.chat.isDocked) return;
  report("");
  if (session.needsName) await introduce(session);
  if (session.chat.isOpen) showChat(session, false);
  sendReaction(session, emoji);
}

/** @param {Session} session @param {string[]} emojis */
export function setUpChat(session, emojis) {
  const opener = byId("open-chat");

  function close() {
    showChat(session, false);
    opener.focus();
  }

  keepBottomInPlace(byId("chat-scroll"));
  opener.hidden = false;
  opener.addEventListener("click", () =>
    session.chat.isDocked ? focusField(session) : showChat(session, !session.chat.isOpen),
  );
  byId("close-chat").addEventListener("click", close);
  byId("chat").addEventListener("keydown", ({ key }) => key === "Escape" && close());
  for (const emoji of emojis) {
    const button = byId("reactions").appendChild(make("button", "quiet", emoji));
    button.addEventListener("click", () => react(session, emoji).catch((error) => report(messageOf(error))));
  }
  byId("chat-form").addEventListener("submit", (event) => {
    event.preventDefault();
    sendLine(session);
  });

  session.on("chat", (line) => drawLog(session, Boolean(line)));
  session.on("change", () => {
    byId("chat-name").hidden = !session.needsName;
    // A name may have been changed or hidden.
    if (session.chat.isOpen || session.chat.isDocked) drawLog(session);
  });
  session.on("gone", () => showChat(session, false));
}

// Chat and reactions. The panel lies over the felt and leaves the controls free, so it never costs a turn.

import { byId, drawList, inputById, make, onSubmit, setText, within } from "../../shared/dom.js";
import { drawName, labelOf, makeName, noteNames } from "../state/names.js";

/** @import {ChatLine} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

const LINES_KEPT = 100;
const BUBBLE_MS = 4500;
const REACTION_MS = 2200;

/** Show something over a player's seat or, for a watcher, over the shoe. @param {Session} session @param {string} player @param {HTMLElement} node @param {number} ms */
function showOver(session, player, node, ms) {
  const number = session.state?.seats.findIndex((seat) => seat?.player === player) ?? -1;
  node.setAttribute("aria-hidden", "true");
  (byId("seats").children[number] ?? within(document, ".shoe")).append(node);
  setTimeout(() => node.remove(), ms);
}

/** @param {Session} session */
export function showReactions(session) {
  session.on("reaction", ({ player, emoji }) => {
    const node = make("span", "reaction", emoji);
    node.style.setProperty("--across", String(Math.random()));
    showOver(session, player, node, REACTION_MS);
  });
}

/** @param {Session} session @param {string[]} emojis */
export function setUpChat(session, emojis) {
  const [panel, opener, text] = [byId("chat"), byId("open-chat"), inputById("chat-text")];
  const report = (/** @type {string} */ problem) => setText(within(panel, ".problem"), problem);
  let unread = 0;

  /** @param {boolean} open */
  function show(open) {
    panel.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
    unread = 0;
    draw();
    // On a phone, focus would bring the keyboard up over the reactions.
    if (open && matchMedia("(hover: hover)").matches) (session.me ? text : inputById("chat-name")).focus();
  }

  function draw() {
    const scroller = byId("chat-scroll");
    const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40 || !scroller.scrollTop;
    noteNames(session.chat);
    drawList(byId("chat-lines"), session.chat, () => make("li", "", makeName(), make("bdi", "said")), (node, line) => {
      drawName(node, line);
      setText(within(node, ".said"), line.text);
    });
    if (atEnd) scroller.scrollTop = scroller.scrollHeight;
    setText(byId("unread"), unread ? String(Math.min(unread, 9)) : "");
  }

  /** @param {{type: string, text?: string, emoji?: string}} command */
  async function say(command) {
    await session.introduce(inputById("chat-name").value);
    await session.send(command);
  }

  opener.hidden = false;
  opener.addEventListener("click", () => show(Boolean(panel.hidden)));
  panel.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    show(false);
    opener.focus();
  });
  for (const emoji of emojis) {
    byId("reactions").appendChild(make("button", "quiet", emoji)).addEventListener("click", () => {
      report("");
      say({ type: "react", emoji }).then(() => show(false), (error) => report(error.message));
    });
  }
  onSubmit(byId("chat-form"), async () => {
    const line = text.value;
    await say({ type: "chat", text: line });
    // Whatever has been typed since stays.
    if (text.value.startsWith(line)) text.value = text.value.slice(line.length);
  });

  session.on("chat_history", ({ lines }) => {
    session.chat = lines;
    draw();
  });
  session.on("chat", (/** @type {ChatLine} */ line) => {
    session.chat = [...session.chat, line].slice(-LINES_KEPT);
    unread += panel.hidden ? 1 : 0;
    draw();
    const seated = session.state?.seats.some((seat) => seat?.player === line.player);
    if (panel.hidden) showOver(session, line.player, make("bdi", "bubble", seated ? line.text : `${labelOf(line)}: ${line.text}`), BUBBLE_MS);
    session.changed();
  });
  session.on("change", () => (byId("chat-name").hidden = Boolean(session.me)));
}

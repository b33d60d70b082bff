// Chat and reactions. The panel lies over the felt and leaves the controls free, so it never costs a turn.

import { byId, drawList, inputById, make, onSubmit, setText, within } from "../../shared/dom.js";
import { drawName, makeName } from "../felt/nameplate.js";

/** @import {ChatCommand, ReactCommand} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

const BUBBLE_MS = 4500;
const REACTION_MS = 2200;

/** Show something over a player's seat or, for a watcher, over the shoe. @param {Session} session @param {string} player @param {HTMLElement} node @param {number} ms */
function showOver(session, player, node, ms) {
  const number = session.state.seats.findIndex((seat) => seat?.player === player);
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
  const { chat } = session;

  /** @param {boolean} open */
  function show(open) {
    chat.setOpen(open);
    panel.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
    draw();
    // On a phone, focus would bring the keyboard up over the reactions.
    if (open && matchMedia("(hover: hover)").matches) (session.me ? text : inputById("chat-name")).focus();
  }

  function draw() {
    const scroller = byId("chat-scroll");
    const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40 || !scroller.scrollTop;
    session.names.note(chat.lines);
    drawList(byId("chat-lines"), chat.lines, () => make("li", "", makeName(), make("bdi", "said")), (node, line) => {
      drawName(node, line, session.names);
      setText(within(node, ".said"), line.text);
    });
    if (atEnd) scroller.scrollTop = scroller.scrollHeight;
    setText(byId("unread"), chat.unread ? String(Math.min(chat.unread, 9)) : "");
  }

  /** @param {Unsent<ChatCommand | ReactCommand>} command */
  async function say(command) {
    await session.introduce(inputById("chat-name").value);
    await session.send(command);
  }

  opener.hidden = false;
  opener.addEventListener("click", () => show(!chat.isOpen));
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

  session.on("chat", (line) => {
    draw();
    if (!line || chat.isOpen) return;
    const seated = session.state.seats.some((seat) => seat?.player === line.player);
    showOver(session, line.player, make("bdi", "bubble", seated ? line.text : `${session.names.labelOf(line)}: ${line.text}`), BUBBLE_MS);
  });
  session.on("change", () => (byId("chat-name").hidden = Boolean(session.me)));
}

// Chat lines and reactions at a party, where they have no seat to appear over and must never cover a card.

import { make } from "../../../shared/dom.js";
import { say } from "../../../shared/wording/words.js";
import { REACTION_MS, makeReaction, readingTime, shorten, showOver } from "../../felt/bubbles.js";

/** @import {Session} from "../../state/session.js" */
/** @import {Party} from "../party.js" */

const MOST_REACTIONS = 16;

/** @param {Session} session @param {Party} party */
export function showChatter(session, party) {
  session.on("chat", (line) => {
    if (!line || !session.isParty || !session.plays || session.chat.isOpen) return;
    const signed = say("felt.said", { name: session.names.labelOf(line), text: line.text });
    const { colour, emoji } = session.names.avatarOf(line.player);
    party.news.node.querySelector(".bubble")?.remove();
    const bubble = showOver(party.news.node, make("bdi", "bubble", signed));
    bubble.dataset.colour = colour;
    bubble.dataset.emoji = emoji;
    shorten(bubble, signed);
    setTimeout(() => bubble.remove(), readingTime(line.text));
  });

  session.on("reaction", ({ player, emoji }) => {
    if (!session.isParty || party.room.querySelectorAll(".reaction").length >= MOST_REACTIONS) return;
    const node = showOver(party.groups.nameOf(player) ?? party.news.node, makeReaction(session, player, emoji));
    node.style.setProperty("--across", String(Math.random()));
    setTimeout(() => node.remove(), REACTION_MS);
  });
}

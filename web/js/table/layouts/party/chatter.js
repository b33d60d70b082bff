// Chat lines and reactions at a party, where they have no seat to appear over and must never cover a card.

import { makeAvatar } from "../../../shared/people/avatar.js";
import { MOST_REACTIONS, shorten, showBubble, showReaction, signedLine } from "../../felt/bubbles.js";
import { isParty } from "./party_layout.js";

/** @import {Session} from "../../state/session.js" */
/** @import {Party} from "./party.js" */

/** @param {Session} session @param {Party} party */
export function showChatter(session, party) {
  session.on("chat", (line) => {
    if (!line || !isParty(session) || !session.plays || session.chat.isOpen) return;
    const signed = signedLine(session, line);
    const bubble = showBubble(session, party.news.node, line, signed);
    bubble.dataset.emoji = session.names.avatarOf(line.player).emoji;
    shorten(bubble, signed);
  });

  session.on("reaction", ({ player, emoji }) => {
    if (!isParty(session) || party.room.querySelectorAll(".reaction").length >= MOST_REACTIONS) return;
    showReaction(
      party.groups.nameOf(player) ?? party.boxes.nameOf(player) ?? party.news.node,
      emoji,
      makeAvatar(session.names.avatarOf(player)),
    );
  });
}

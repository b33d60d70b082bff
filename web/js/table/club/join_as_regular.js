// "Been here before?": the regulars' faces, above the name field of a visitor who has no player.

import { namesAmong } from "../../results/result_words.js";
import { byId, inputById, make, setText } from "../../shared/dom/dom.js";
import { isSameName } from "../../shared/input/typed_name.js";
import { say } from "../../shared/wording/words.js";
import { makePerson } from "./regular_list.js";

/** @import {Regular} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */
/** @import {ClaimSheet} from "./claim_sheet.js" */

const MOST_FACES = 12;
// The row scrolls, and a phone shows about this many.
const FACES_IN_SIGHT = 3;

/** @param {Session} session @param {ClaimSheet} claiming */
export function offerRegulars(session, claiming) {
  const [question, faces] = [make("p", { role: "status" }), make("div", "faces")];
  const node = make("aside", { id: "been-here", hidden: true, "aria-label": say("claim.been_here") }, question, faces);
  byId("joining").before(node);
  byId("name").addEventListener("input", () => session.changed());

  /** @param {Node | string} label @param {Regular[]} asked */
  const makeButton = (label, asked) => make("button", { onclick: () => claiming.open(asked) }, label);
  const drawn = { faces: "" };
  session.on("draw", () => {
    const [{ me, panel, club }, { claim }] = [session, claiming];
    const { players = [], total = 0 } = club.regulars.latest ?? {};
    const isShown = !me && panel === "joining" && club.isPastFirstNight && total > 0;
    node.hidden = !isShown;
    if (!isShown) return;
    const named = players.filter(({ name }) => isSameName(name, inputById("name").value));
    // Those who are connected are the least likely to be asking.
    const likeliest = [...players].sort((one, other) => Number(other.claimable) - Number(one.claimable));
    const shown = claim ? [claim.regular] : named.length ? named : likeliest.slice(0, MOST_FACES);
    const words = claim && say("claim.waiting_with", { number: String(claim.number) });
    setText(question, words || say(named.length ? "claim.is_that_you" : "claim.been_here"));
    if (drawn.faces === (drawn.faces = JSON.stringify([shown, total]))) return;
    const names = namesAmong(shown);
    faces.replaceChildren(...shown.map((regular) => makeButton(makePerson(regular, names), [regular])));
    if (shown.length > FACES_IN_SIGHT) faces.prepend(makeButton(say("claim.everyone"), []));
  });
}

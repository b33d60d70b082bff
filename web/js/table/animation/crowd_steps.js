// A large party's counts, as the cards are shown. They have no events, so each part is taken from the later state once it gives nothing away.

/** @import {BoxView, CrowdView, GroupView, PlayEvent, TableView} from "../../shared/protocol.js" */
/** @import {CardMove} from "./apply_event.js" */

/** The outcomes that do not depend on the dealer's cards. */
const PLAIN_TO_SEE = ["bust", "surrender"];

/** @param {GroupView} group @returns {GroupView} */
const beforeTheDealer = (group) => ({
  ...group,
  hands: group.hands.map((hand) => (PLAIN_TO_SEE.includes(hand.outcome ?? "") ? hand : { ...hand, outcome: null })),
});

/** @param {TableView} shown @param {TableView} after @param {(box: BoxView) => Partial<BoxView>} part @returns {CrowdView | null} */
function taking({ crowd }, after, part) {
  const later = after.crowd?.boxes;
  if (!crowd || later?.length !== crowd.boxes.length) return crowd;
  return { ...crowd, waiting: 0, boxes: crowd.boxes.map((box, number) => ({ ...box, ...part(later[number]) })) };
}

/** @param {BoxView} box */
const holdings = ({ groups }) => ({ groups: groups.map(beforeTheDealer) });

/** @param {TableView} shown @param {PlayEvent} event @param {TableView} after */
export function crowdAtEvent(shown, event, after) {
  if (event.type === "beat")
    return taking(shown, after, ({ moves }) => ({ moves: after.last_beat?.number === event.beat ? moves : {} }));
  if (event.type === "reveal" || (event.type === "dealer_card" && event.total !== null))
    return taking(shown, after, holdings);
  if (event.type === "card" || event.type === "dealer_card")
    return taking(shown, after, ({ players, bet }) => ({ players, bet }));
  return shown.crowd;
}

/** The deal's cards wait for its end. @param {TableView} shown @param {CardMove} card @param {TableView} after */
export const crowdAtLanding = (shown, card, after) =>
  card.type === "card" && shown.last_beat ? taking(shown, after, holdings) : shown.crowd;

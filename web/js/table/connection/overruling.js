// What a new command does to those that the server has not answered yet: the later wish wins.

/** @import {Unsent} from "./outbox.js" */

const MOVES_THAT_STAKE = ["double", "split", "insure"];
// These add to what is there, so a second one must take the place of the first and never follow it.
const DONE_ONCE = ["add_chips", "refill", "sit", "new_invite"];
const ORDERS = ["open_contest", "close_contest", "end_night", "cancel_order"];

/** Whether the player wants to stake nothing more. @param {Unsent} command */
export const stopsPlaying = (command) => command.type === "leave" || (command.type === "away" && command.away);

/** @param {Unsent} command */
const stakes = (command) =>
  (command.type === "bet" && command.amount > 0) ||
  (command.type === "move" && MOVES_THAT_STAKE.includes(command.move));

/** @param {Extract<Unsent, {type: "configure"}>} command */
function settingsIn({ meant_for: _, rule_changes, timer_changes, ...rest }) {
  return Object.entries({ ...rest, ...rule_changes, ...timer_changes }).flatMap(([name, value]) =>
    value === undefined ? [] : [name],
  );
}

/** Whether the later one is the earlier one again, perhaps with another amount. @param {Unsent} later @param {Unsent} earlier */
export const corrects = (later, earlier) => later.type === earlier.type && DONE_ONCE.includes(later.type);

/** Whether the earlier one is no longer wanted. Chat, reactions, bots and a reveal always are. @param {Unsent} later @param {Unsent} earlier */
export function overrules(later, earlier) {
  if (stopsPlaying(later) && stakes(earlier)) return true;
  switch (later.type) {
    case "leave":
      // A pledge from someone who has gone would never be revealed.
      return ["leave", "away", "sit", "queue", "add_chips", "pledge"].includes(earlier.type);
    case "away":
      return earlier.type === "away" || earlier.type === "leave";
    case "bet":
      return earlier.type === "bet" || (stakes(later) && stopsPlaying(earlier));
    case "add_chips":
      return earlier.type === "leave";
    case "sit":
      return earlier.type === "queue";
    case "queue":
      return earlier.type === "queue" || earlier.type === "sit";
    case "mute":
    case "hide_name":
    case "join_team":
      return earlier.type === later.type && earlier.player === later.player;
    case "configure":
      return earlier.type === "configure" && settingsIn(earlier).every((name) => settingsIn(later).includes(name));
    case "open_contest":
    case "close_contest":
    case "end_night":
    case "cancel_order":
      return ORDERS.includes(earlier.type);
    case "even_teams":
    case "hand_over":
    case "here":
    case "vote":
      return earlier.type === later.type;
    default:
      return false;
  }
}

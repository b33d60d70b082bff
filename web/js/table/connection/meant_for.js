// What each command is meant for, so that the table can refuse one that a bad connection has held up.

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "./outbox.js" */

/** The command with what the player saw as they gave it. @param {Unsent} command @param {TableView} seen @returns {Unsent} */
export function asMeant(command, { game, round, contest, season, invite }) {
  // The next round too, or a tap just as a round ends would be refused.
  const now = { game, until_round: round + 1 };
  switch (command.type) {
    case "open_contest":
    case "start_contest":
    case "close_contest":
    case "end_night":
    case "cancel_order":
    case "join_team":
    case "even_teams":
      return { ...command, meant_for: { ...now, contest: contest?.status } };
    case "configure":
      return { ...command, meant_for: command.paused === undefined ? { game } : now };
    case "away":
    case "add_chips":
    case "refill":
    case "add_bot":
    case "add_audience":
      return { ...command, meant_for: now };
    case "bet":
    case "sit":
    case "queue":
    case "leave":
    case "remove":
    case "hand_over":
      return { ...command, meant_for: { game } };
    case "new_season":
      return { ...command, meant_for: { season } };
    case "new_invite":
      return { ...command, meant_for: { invite } };
    // These name their turn or their shoe, or hold whenever they arrive.
    case "move":
    case "vote":
    case "pledge":
    case "reveal":
    case "here":
    case "mute":
    case "unban":
    case "hide_name":
    case "chat":
    case "react":
      return command;
  }
}

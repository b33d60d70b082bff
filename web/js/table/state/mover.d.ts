// How the page moves a seat. `session.mover` answers: as the player who sits there, or as one voter of the audience.

import { Move, SeatView } from "../../shared/protocol.js";
import { Unsent } from "../connection/outbox.js";

export type Decision = Extract<Unsent, { type: "bet" | "move" }>;

export type Mover = {
  /** Of the seat that the page shows as its own, or -1. */
  readonly seatNumber: number;
  /** That seat as the controls see it: with the bet that this page has asked for, and the turn that it may answer. */
  readonly seat: SeatView | null;
  /** The id of the controls that belong under the felt. */
  readonly panel: string;
  /** Whether a move is made at its tap, and so can have a hint, be picked ahead or be automatic. If not, it is a vote. */
  readonly decidesAlone: boolean;
  readonly takesBets: boolean;
  /** When the time to decide ends, and how many seconds it has in all. A vote's always runs out, and so is no emergency. */
  readonly clock: { deadline: number | null; timer: number; isForVote?: boolean };
  /** The move that stands until another is tapped. */
  readonly votedMove?: Move;
  /** In place of the status line's words for a seat. Empty if it has nothing to say. */
  readonly status?: string;
  /** For the button that sends a bet. */
  betLabel(bet: { amount: number; side: number; isPlaced: boolean }): string;
  send(decision: Decision): Promise<void>;
};

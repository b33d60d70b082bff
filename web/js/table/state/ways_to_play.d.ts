// All that the page may ask about how a table plays. `session.layout` and `session.format` answer, and only the
// folders `layouts/` and `formats/` know which there are.

import { FeaturedSeat, LoneWinner, Rules, SeatView, TableView, TeamPlace } from "../../shared/protocol.js";
import { Named } from "../../shared/people/names.js";
import { Step } from "../animation/playback.js";
import { RoundHeadline } from "../derived/round_headline.js";
import { Session } from "./session.js";

/** How the players are shown: each in a seat on the felt, as a party, or as a crowd that is counted. */
export type Layout = {
  mostSeats: number;
  /** How many hands count towards the shuffle before a deal. */
  mostHands: number;
  sharesCards: boolean;
  /** Whether everyone's cards are read out, their chips heard, and their odds shown to watchers. */
  showsEachSeat: boolean;
  /** Whether the state has every seat and place. If not, `headcount` counts them, and a `PeopleFinder` finds them. */
  showsEveryone: boolean;
  /** Whether the standings, the chat and a TV's headline have room around the seats. */
  hasBoards: boolean;
  /** Whether a change to this layout seats those who were queueing. */
  seatsTheQueue: boolean;
  /** For the history, if not the server's own number. */
  roundsAPage?: number;
  /** A page waits up to this for each person seated before it fetches a shoe, so that they do not all ask at once. */
  shoeWaitMs: number;
  /** Set the pauses between the events of one diff. */
  pace(steps: Step[], isTv: boolean): Step[];
  /** That of a settled round. */
  headline(state: TableView, names: { labelOf(person: Named): string }): RoundHeadline;
  /** Each of those who alone beat the dealer, out of so many `backers` with the same first cards. */
  loneWinners(state: TableView): { winner: LoneWinner; backers: number }[];
  /** Those who hold cards, biggest bet first. A crowd has only the first few. */
  biggestBets(state: TableView): FeaturedSeat[];
  lessonWords(): string;
  lobbyWords(): string;
  deckAdvice(players: number): string;
};

/** What is played for: cash, or a contest. */
export type Format = {
  /** Whether chips come from bankrolls and go back to them. */
  isForMoney: boolean;
  /** Whether bets are hidden until the deal, which makes them news then. */
  sealsBets: boolean;
  /** Whether the format shows each player their place itself. */
  hasScoreboard: boolean;
  /** Whether a seated player has no controls for now. */
  onlyLooksOn(session: Session, seat: SeatView): boolean;
  allowsRuleChanges(state: TableView): boolean;
  allowsChart(state: TableView): boolean;
  /** What the format's own tab in the Standings sheet goes by, or null if it has none. */
  standingsOf(state: TableView): { played: number } | null;
  drawStandings?(session: Session): void;
  joinWords(): string;
  lessonWords(): string;
  bettingWords(state: TableView): string;
  /** Empty while play goes on. */
  endWords(state: TableView): string;
};

export type WaysToPlay = {
  layoutFor(table: { rules: Pick<Rules, "turn_order"> & Partial<Pick<Rules, "boxes">>; crowd?: object | null }): Layout;
  formatFor(state: TableView): Format;
};

/** Someone's `place`, which those who are level share, by an `amount`, which is the `score` in words. `rise` is the places gained in the last round. */
export type RankedPlayer = {
  player: string;
  name: string;
  place: number;
  amount: number;
  score: string;
  tone: string;
  rise: number;
  note?: string;
};

/** The players and any teams, best first. Of a large `count`, the rows are the leaders and those around the viewer. It counts the rounds up to the table's `round`, and is not `isEarned` before the first. */
export type Ranking = {
  title: string;
  rows: RankedPlayer[];
  count: number;
  round: number;
  isEarned: boolean;
  teams?: TeamPlace[];
};

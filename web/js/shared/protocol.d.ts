// Generated from the server's types. To renew it, run `uv run python -m tools.protocol_declarations`.

export type PlayEvent =
  | BetEvent
  | SealedEvent
  | BeatEvent
  | SideWinEvent
  | CardEvent
  | DealerCardEvent
  | RevealEvent
  | MoveEvent
  | SettleEvent
  | DealerActionEvent
  | SeatEvent
  | ChipsEvent
  | PlayerEvent
  | NameEvent
  | RefillEvent
  | RoundEvent
  | RetireEvent
  | ContestEvent
  | LimitsEvent
  | VotesEvent
  | BareEvent;

export type Frame =
  | SnapshotFrame
  | DiffFrame
  | MeFrame
  | AckFrame
  | VoteAckFrame
  | ErrorFrame
  | BusyFrame
  | PongFrame
  | StatusFrame
  | WatchersFrame
  | ClubChangedFrame
  | ReactionFrame
  | ReactionsFrame
  | OddsFrame
  | SaidFrame
  | ChatHistoryFrame;

export type Command =
  | SitCommand
  | BetCommand
  | MakeMoveCommand
  | AddChipsCommand
  | LeaveCommand
  | SetAwayCommand
  | RefillCommand
  | QueueCommand
  | JoinTeamCommand
  | HereCommand
  | PledgeCommand
  | RevealCommand
  | ConfigureCommand
  | MuteCommand
  | RemoveCommand
  | UnbanCommand
  | HideNameCommand
  | HandOverCommand
  | NewInviteCommand
  | AddBotCommand
  | AddAudienceCommand
  | OpenContestCommand
  | EvenTeamsCommand
  | StartContestCommand
  | CloseContestCommand
  | EndNightCommand
  | CancelOrderCommand
  | NewSeasonCommand
  | ChatCommand
  | ReactCommand
  | VoteCommand;

export type Probe = Ping | Sync;

export type Routes = {
  "GET api/welcome": { takes: undefined; gives: Welcome };
  "POST api/players": { takes: { invite?: string; name: string; password?: string }; gives: SignedIn };
  "POST api/sign-in": { takes: { claim?: string; link?: string; recovery_code?: string }; gives: SignedIn };
  "GET api/me": { takes: undefined; gives: OwnAccount };
  "POST api/me/name": { takes: { name: string }; gives: OwnAccount };
  "POST api/me/avatar": { takes: { colour: string; emoji: string }; gives: OwnAccount };
  "POST api/me/streaming": { takes: { streaming: boolean }; gives: OwnAccount };
  "POST api/me/link": { takes: undefined; gives: OneTimeLink };
  "POST api/me/recovery-code": { takes: undefined; gives: RecoveryCode };
  "POST api/me/recovery-offered": { takes: undefined; gives: OwnAccount };
  "POST api/me/password": { takes: { password: string }; gives: OwnAccount };
  "POST api/me/sign-out-others": { takes: undefined; gives: OwnAccount };
  "GET api/me/tables": { takes: undefined; gives: OwnTables };
  "GET api/me/movements": { takes: undefined; gives: Statement };
  "POST api/qr": { takes: { text: string }; gives: QrCode };
  "POST api/strategy": { takes: { code?: string; rules: ChosenRules }; gives: Chart };
  "POST api/practise": {
    takes: { code?: string; moves?: SeededMove[]; password?: string; seed: number };
    gives: PractiseHand;
  };
  "GET api/tables": { takes: undefined; gives: ListedTables };
  "POST api/tables": {
    takes: { contest?: ChosenContest; name?: string; password?: string; rules?: ChosenRules; timers?: ChosenTimers };
    gives: Codes;
  };
  "GET api/tables/{code}": { takes: { brief?: boolean; code: string; recent?: boolean }; gives: FoundTable };
  "GET api/tables/{code}/standings": { takes: { code: string; limit?: number; offset?: number }; gives: Standings };
  "GET api/tables/{code}/places": { takes: { brief?: boolean; code: string; player?: string }; gives: NightPlaces };
  "GET api/tables/{code}/people": {
    takes: { code: string; limit?: number; name?: string; newest?: boolean; offset?: number };
    gives: FoundPeople;
  };
  "GET api/tables/{code}/sealed": { takes: { code: string }; gives: OwnSealed };
  "GET api/tables/{code}/chart": { takes: { code: string }; gives: NightChart };
  "GET api/tables/{code}/rounds": {
    takes: { before?: number; brief?: boolean; code: string; limit?: number; player?: string };
    gives: RoundsPage;
  };
  "GET api/tables/{code}/rounds/{number}": {
    takes: { brief?: boolean; code: string; number: number | string; player?: string };
    gives: RetoldRound;
  };
  "GET api/tables/{code}/shoes/{number}": { takes: { brief?: boolean; code: string; number: number }; gives: Proof };
  "GET api/tables/{code}/review": {
    takes: { brief?: boolean; code: string; period: "all_time" | "contest" | "night"; player?: string };
    gives: Review;
  };
  "POST api/tables/{code}/names": { takes: { code: string; players: string[] }; gives: PlayerNames };
  "GET api/tables/{code}/results": { takes: { before?: number; code: string; limit?: number }; gives: PastResults };
  "GET api/tables/{code}/season": { takes: { code: string; number?: number }; gives: Season };
  "POST api/tables/{code}/strike": { takes: { code: string; result: string; struck?: boolean }; gives: Struck };
  "GET api/results/{id}": { takes: { brief?: boolean; id: string; player?: string }; gives: FullResult };
  "GET api/seasons/{id}": { takes: { id: string }; gives: SeasonPage };
  "GET api/tables/{code}/regulars": {
    takes: { code: string; limit?: number; name?: string; offset?: number };
    gives: Regulars;
  };
  "GET api/tables/{code}/regulars/{player}": { takes: { code: string; player: string }; gives: RegularRecord };
  "POST api/tables/{code}/claims": { takes: { code: string; player: string }; gives: NewClaim };
  "GET api/tables/{code}/claims": { takes: { code: string }; gives: WaitingClaims };
  "POST api/tables/{code}/claims/{number}": {
    takes: { allow: boolean; code: string; number: number };
    gives: ClaimAnswered;
  };
  "POST api/tables/{code}/merge": { takes: { code: string; into: string; player: string }; gives: MergeList };
  "GET api/tables/{code}/merges": { takes: { code: string }; gives: MergeList };
  "POST api/tables/{code}/unmerge": { takes: { code: string; player: string }; gives: MergeList };
  "POST api/tables/{code}/next-night": {
    takes: { code: string; local_time: string | null; time_zone?: string; weekly?: boolean };
    gives: Invitation;
  };
  "POST api/tables/{code}/coming": { takes: { code: string; coming?: boolean; starts?: number }; gives: Invitation };
  "GET api/tables/{code}/next-night": { takes: { code: string }; gives: Invitation };
  "POST api/tables/{code}/contest": {
    takes: {
      chips?: boolean | number | string | null;
      code: string;
      hints?: boolean | number | string | null;
      levels?: Level[];
      rounds?: boolean | number | string | null;
      rule_changes?: ChosenRules;
      teams?: string[];
      timer_changes?: ChosenTimers;
    };
    gives: Codes;
  };
  "GET readyz": { takes: undefined; gives: Readiness };
  "POST api/tables/{code}/close": { takes: { code: string }; gives: Deleted };
  "POST api/me/delete": { takes: undefined; gives: Deleted };
};

export type Account = {
  id: string;
  name: string;
  bankroll: number;
  refills: number;
  version: number;
  avatar: Avatar | null;
  streaming: boolean;
};

export type AckFrame = {
  type: "ack";
  id: string;
  seq: number;
};

export type AddAudienceCommand = TableCommand & {
  type: "add_audience";
};

export type AddBotCommand = TableCommand & {
  type: "add_bot";
};

export type AddChipsCommand = TableCommand & {
  type: "add_chips";
  amount: number;
};

export type AudienceView = {
  book: BookMove[];
  last: Votes | null;
  player: string;
  seat: number;
  vote: VoteView | null;
};

export type Avatar = {
  colour: string;
  emoji: string;
};

export type Award = {
  kind:
    | "best_comeback"
    | "best_play"
    | "biggest_win"
    | "longest_lead"
    | "longest_streak"
    | "most_blackjacks"
    | "most_doubles"
    | "most_staked"
    | "steadiest";
  players: Named[];
  amount: number;
  count: number;
};

export type BareEvent = {
  type: "closed" | "night_ended" | "resume" | "rules" | "season" | "shuffle" | "timers";
};

export type BeatEvent = {
  beat: number;
  type: "beat";
};

export type BeatView = {
  moves: Partial<Record<Move, number[]>>;
  number: number;
};

export type BetCommand = TableCommand & {
  type: "bet";
  round: number;
  amount: number;
  side?: Record<string, number> | null;
  box?: number | null;
};

export type BetEvent = {
  amount: number;
  box?: number;
  seat: number;
  side?: Record<string, number>;
  type: "bet";
};

export type BookMove = {
  move: Move;
  turn: number;
};

export type BoxView = {
  bet: number;
  groups: GroupView[];
  lone_winner: LoneWinner | null;
  lost: number;
  moves: Partial<Record<Move, number>>;
  net: number;
  players: number;
  pushed: number;
  won: number;
};

export type BusyFrame = {
  type: "busy";
  command: string;
};

export type CancelOrderCommand = TableCommand & {
  type: "cancel_order";
};

export type CardEvent = {
  card: string;
  hand: number;
  seat: number;
  total: number;
  type: "card";
};

export type Chart = {
  hard: Record<number, Move[][]>;
  soft: Record<number, Move[][]>;
  pairs: Record<number, Move[][]>;
  house_edge: number;
};

export type ChatCommand = {
  type: "chat";
  id: string;
  text: string;
};

export type ChatHistoryFrame = {
  type: "chat_history";
  lines: ChatLine[];
};

export type ChatLine = Named & {
  text: string;
  at: number;
  number: number;
  avatar: Avatar | null;
};

export type ChipsEvent = {
  amount: number;
  seat: number;
  type: "buy_in" | "forfeit" | "leave" | "top_up";
};

export type ChosenContest = {
  chips?: boolean | number | string | null;
  hints?: boolean | number | string | null;
  levels?: Level[];
  rounds?: boolean | number | string | null;
  teams?: string[];
};

export type ChosenRules = Partial<Record<keyof Rules | "preset", boolean | number | string | null>>;

export type ChosenTimers = Partial<Record<keyof Timers, boolean | number | string | null>>;

export type ClaimAnswered = {
  allow: boolean;
};

export type CloseContestCommand = TableCommand & {
  type: "close_contest";
};

export type ClubChangedFrame = {
  type: "club";
  changed: "claims" | "next_night" | "season";
};

export type Codes = {
  code: string;
  watch_code: string;
};

export type ConfigureCommand = TableCommand & {
  type: "configure";
  name?: string | null;
  rules?: ChosenRules;
  timers?: ChosenTimers;
  paused?: boolean | null;
  locked?: boolean | null;
  listed?: boolean | null;
  odds?: boolean | null;
  watcher_reactions?: boolean | null;
  rule_changes?: ChosenRules;
  timer_changes?: ChosenTimers;
};

export type ContestEvent = {
  status: "finished" | "lobby" | "running" | null;
  type: "contest";
};

export type ContestView = {
  audience_place?: PlaceView;
  chips: number;
  hints: boolean;
  late_chips: number;
  levels: Level[];
  next_level: Level | null;
  places: PlaceView[];
  played: number;
  rounds: number;
  status: "finished" | "lobby" | "running";
  team_names: string[];
  teams: TeamPlace[];
};

export type CrowdView = {
  avatars: (Avatar | null)[];
  away: number;
  biggest_bets: FeaturedSeat[];
  bots: number;
  boxes: BoxView[];
  placed: number;
  ready: number;
  seated: number;
  teams: number[];
  waiting: number;
};

export type DealerActionEvent = {
  type: "peek" | "shuffle" | "shuffle_discards";
};

export type DealerCardEvent = {
  card: string | null;
  total: number | null;
  type: "dealer_card";
};

export type DealerResult = {
  cards: string[];
};

export type DealerView = {
  blackjack: boolean;
  cards: (string | null)[];
  total: number | null;
};

export type Deleted = {
  finished: boolean;
};

export type DiffFrame = {
  type: "diff";
  seq: number;
  patch: Operation[];
  events: PlayEvent[];
};

export type EndNightCommand = TableCommand & {
  type: "end_night";
};

export type Entry = {
  at: number;
  kind: string;
  amount: number;
  bankroll: number;
  table: string | null;
};

export type ErrorFrame = Failure & {
  type: "error";
  id: string | null;
};

export type EvenTeamsCommand = TableCommand & {
  type: "even_teams";
  teams?: string[] | null;
};

export type Failure = {
  code: string;
  key: string;
  message: string;
  params: Record<string, string | number>;
};

export type FeaturedSeat = Named & {
  avatar: Avatar | null;
  bet: number;
  team?: number;
};

export type FoundPeople = {
  count: number;
  people: FoundPerson[];
};

export type FoundPerson = Named & {
  seat: number | null;
  avatar: Avatar | null;
  away: boolean;
  team: number | null;
  place: number | null;
};

export type FoundTable = {
  seq: number;
  state: TableView;
  code: string | null;
  watch_code: string;
  watch_only: boolean;
};

export type FullResult = {
  id: string;
  kind: "contest" | "night";
  table: string;
  began: number;
  ended: number;
  rounds: number;
  chips: number;
  players: number;
  places: Placing[];
  teams: TeamPlace[];
  race_rounds: number[];
  race: Record<string, number[]>;
  awards: Award[];
  highlights: Record<string, Highlight>;
  judging: boolean;
  avatars: Record<string, Avatar>;
};

export type Grading = {
  best: Move;
  reason: Reason;
  level: Move[];
  charted: Move;
};

export type GroupHand = {
  blackjack: boolean;
  cards: string[];
  outcome: Outcome | null;
  soft: boolean;
  total: number;
};

export type GroupView = {
  count: number;
  done: boolean;
  hands: GroupHand[];
};

export type Guest = Named & {
  avatar: Avatar | null;
};

export type HandOverCommand = TableCommand & {
  type: "hand_over";
  player: string;
};

export type HandResult = {
  cards: string[];
  outcome: Outcome;
};

export type HandView = {
  bet: number;
  blackjack: boolean;
  cards: string[];
  net: number | null;
  outcome: Outcome | null;
  soft: boolean;
  surrendered: boolean;
  total: number;
};

export type HeadToHead = {
  ahead: number;
  behind: number;
  level: number;
};

export type Headline = {
  id: string;
  kind: "contest" | "night";
  ended: number;
  rounds: number;
  players: number;
  winners: Named[];
  winner_count: number;
  began: number;
  winning_teams: string[];
  uncounted: boolean;
};

export type HereCommand = TableCommand & {
  type: "here";
};

export type HideNameCommand = TableCommand & {
  type: "hide_name";
  player: string;
  hidden?: boolean;
};

export type Highlight = {
  kind: "best_place" | "best_round" | "blackjacks" | "climbed" | "led" | "rounds" | "streak";
  amount: number;
};

export type Invitation = {
  next_night: NextNight | null;
  coming: Guest[];
  count: number;
  you_are_in: boolean;
};

export type JoinTeamCommand = TableCommand & {
  type: "join_team";
  team: number;
  player?: string | null;
};

export type LastRoundView = {
  dealer: DealerView;
  seats: (StakeView | null)[];
};

export type LeaveCommand = TableCommand & {
  type: "leave";
  keep_hosting?: boolean;
};

export type Level = {
  round: number;
  min_bet: number;
  max_bet: number;
};

export type LimitsEvent = {
  max_bet: number;
  min_bet: number;
  type: "limits";
};

export type ListedTable = {
  code: string;
  name: string;
  seated: number;
  people: number;
  locked: boolean;
  seats: number;
};

export type ListedTables = {
  tables: ListedTable[];
};

export type LoneWinner = Named & {
  avatar: Avatar | null;
  bet: number;
  hands: HandView[];
  net: number;
  team?: number;
};

export type Looking = "all" | "mine" | "none";

export type MakeMoveCommand = TableCommand & {
  type: "move";
  turn: number;
  move: Move;
};

export type MeFrame = {
  type: "me";
  player: Account;
};

export type MeantFor = {
  game?: number | null;
  contest?: "finished" | "lobby" | "running" | null;
  season?: number | null;
  invite?: number | null;
  until_round?: number | null;
};

export type Merge = Named & {
  into: Named;
  counts_as: string;
};

export type MergeList = {
  merges: Merge[];
};

export type Mistake = {
  seat: number;
  cards: string[];
  upcard: string;
  move: Move;
  best: Move;
  cost: number;
  round: number;
};

export type Move = "hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline";

export type MoveEvent = {
  hand: number;
  move: Move;
  seat: number;
  type: "move";
};

export type MuteCommand = TableCommand & {
  type: "mute";
  player: string;
  muted?: boolean;
};

export type NameEvent = Named & {
  type: "name";
};

export type Named = {
  player: string;
  name: string;
};

export type Neighbour = Named & {
  avatar?: Avatar;
  chips: number;
  place: number;
};

export type NewClaim = {
  claim: string;
  number: number;
  expires: number;
};

export type NewInviteCommand = TableCommand & {
  type: "new_invite";
};

export type NewSeasonCommand = TableCommand & {
  type: "new_season";
};

export type NextNight = {
  starts: number;
  local_time: string;
  time_zone: string;
  weekly: boolean;
};

export type NextOrder = {
  type: "close_contest" | "end_night" | "open_contest";
  rounds?: number;
  chips?: number;
  levels?: Level[];
  teams?: string[];
  hints?: boolean;
};

export type NightChart = {
  rounds: number[];
  lines: PlayerLine[];
};

export type NightPlace = Named & {
  place: number;
  net: number;
};

export type NightPlaces = {
  rounds: number;
  players: number;
  places: NightPlace[];
  avatars: Record<string, Avatar>;
};

export type OddsFrame = {
  type: "odds";
  seat: number;
  turn: number;
  remaining: number;
  values: Partial<Record<Move, number>>;
  best: Move | null;
  win: number | null;
  dealer_bust: number | null;
  reason: Reason | null;
  also: Move | null;
};

export type OneTimeLink = {
  link: string;
};

export type OpenContestCommand = TableCommand & {
  type: "open_contest";
  rounds?: number | null;
  chips?: number | null;
  levels?: Level[];
  teams?: string[] | null;
  hints?: boolean | null;
};

export type Operation = {
  op: "add" | "replace";
  path: string;
  value: unknown;
};

export type Outcome =
  | "void"
  | "surrender"
  | "bust"
  | "blackjack"
  | "dealer_blackjack"
  | "push"
  | "twenty_one"
  | "dealer_bust"
  | "win"
  | "lose";

export type OwnAccount = {
  player: Account;
};

export type OwnSealed = {
  seq: number;
  move: Move | null;
  bet: SealedBet | null;
};

export type OwnTable = {
  code: string;
  name: string;
  chips: number | null;
  owned: boolean;
  next_night: NextNight | null;
};

export type OwnTables = {
  tables: OwnTable[];
};

export type Part = Named & {
  pledge: string;
  randomness: string | null;
};

export type PartView = Named & {
  pledge: string;
  revealed: boolean;
};

export type PastResults = {
  results: Headline[];
  more: boolean;
  struck: string[];
};

export type Period = {
  rounds: number;
  house: number;
  bought_in: number;
  cashed_out: number;
  on_table: number;
  players: Standing[];
};

export type Phase = "betting" | "insurance" | "playing" | "result";

export type Ping = {
  odds?: Looking;
  type: "ping";
};

export type PlaceView = Named & {
  bets: number;
  chips: number;
  forfeited: number;
  neighbours?: Neighbour[];
  place: number;
  team?: number;
  topped_up: number;
};

export type Placing = Named & {
  place: number;
  score: number;
  best_round: number;
  team?: number | null;
  topped_up?: number;
  forfeited?: number;
};

export type PlayedMove = {
  seat: number;
  move: Move;
  forced?: boolean;
};

export type PlayedRound = {
  round: number;
  shoe: number;
  at: number;
  rules: RecordedRules;
  seats: PlayedSeat[];
  cards: string[];
  moves: PlayedMove[];
  result: RoundResult;
  contest_round?: number | null;
  alike?: Record<number, number> | null;
};

export type PlayedSeat = Named & {
  seat: number;
  stack: number;
  bet: number;
  side?: Record<string, number>;
  box?: number | null;
};

export type PlayerEvent = {
  player: string;
  type: "deleted" | "host" | "idle" | "removed";
};

export type PlayerLine = Named & {
  nets: number[];
};

export type PlayerNames = {
  names: Record<string, string>;
};

export type PledgeCommand = TableCommand & {
  type: "pledge";
  shoe: number;
  hash: string;
};

export type PongFrame = {
  type: "pong";
  now: number;
  seq: number;
};

export type PractiseHand = {
  rules: Rules;
  dealer: DealerView;
  hands: HandView[];
  turn: PractiseTurn | null;
};

export type PractiseTurn = {
  hand: number;
  moves: Move[];
  grading: Grading;
};

export type Preset = {
  name: string;
  rules: Rules;
};

export type Proof = {
  shoe: number;
  decks: number;
  first_round: number;
  last_round: number;
  commitment: string;
  secret: string;
  parts: Part[];
  order: string[];
  rounds: PlayedRound[];
};

export type QrCode = {
  rows: string[];
};

export type QueueCommand = TableCommand & {
  type: "queue";
  waiting?: boolean;
  buy_in?: number | null;
};

export type ReactCommand = {
  type: "react";
  id: string;
  emoji: string;
};

export type ReactionFrame = {
  type: "reaction";
  player: string;
  emoji: string;
  avatar?: Avatar | null;
};

export type ReactionsFrame = {
  type: "reactions";
  counts: Record<string, number>;
};

export type Readiness = {
  status: string;
};

export type Reason =
  | "either"
  | "cards_left"
  | "long_run"
  | "dealer_weak"
  | "dealer_strong"
  | "strong_hand"
  | "good_enough"
  | "likely_bust"
  | "unlikely_bust"
  | "cannot_bust"
  | "soft_hand"
  | "good_start"
  | "two_aces"
  | "two_eights"
  | "two_hands"
  | "likely_loss"
  | "few_tens"
  | "many_tens"
  | "keep_blackjack";

export type RecordedRules = Omit<Rules, "boxes" | "max_buy_in" | "side_bets"> & {
  boxes?: number;
  max_buy_in?: number;
  side_bets?: boolean;
};

export type RecoveryCode = {
  recovery_code: string;
};

export type RefillCommand = TableCommand & {
  type: "refill";
};

export type RefillEvent = Named & {
  amount: number;
  type: "refill";
};

export type Regular = Named & {
  avatar: Avatar | null;
  nights: number;
  claimable: boolean;
};

export type RegularRecord = Named & {
  avatar: Avatar | null;
  nights: number;
  contests: number;
  wins: number;
  best_finish: number | null;
  against_you: HeadToHead | null;
};

export type Regulars = {
  players: Regular[];
  total: number;
  first_night: boolean;
};

export type RemoveCommand = TableCommand & {
  type: "remove";
  player: string;
  ban?: boolean;
};

export type RetireEvent = {
  shoe: number;
  type: "retire";
};

export type RetoldMoment = {
  dealer: DealerView;
  moves: PlayedMove[];
  seats: RetoldSeat[];
};

export type RetoldRound = PlayedRound & {
  steps: RetoldMoment[];
};

export type RetoldSeat = {
  box?: number;
  hands: HandView[];
  insurance: number;
  net: number | null;
  seat: number;
  side_wins: Record<string, SideWin>;
};

export type RevealCommand = TableCommand & {
  type: "reveal";
  shoe: number;
  randomness: string;
};

export type RevealEvent = {
  card: string;
  total: number;
  type: "reveal";
};

export type Review = {
  rounds: number;
  reviewed: number;
  players: Score[];
};

export type RoundEvent = {
  round: number;
  type: "round";
};

export type RoundResult = {
  dealer: DealerResult;
  seats: SeatResult[];
};

export type RoundsPage = {
  first: number;
  last: number;
  rounds: PlayedRound[];
};

export type RuleLine = {
  key: string;
  params: Record<string, string | number>;
};

export type Rules = {
  decks: number;
  shuffle_below: number;
  hit_soft_17: boolean;
  blackjack_pays: string;
  double: string;
  double_after_split: boolean;
  max_hands: number;
  resplit_aces: boolean;
  hit_split_aces: boolean;
  surrender: boolean;
  insurance: boolean;
  hole_card: boolean;
  hit_on_21: boolean;
  turn_order: string;
  min_bet: number;
  max_bet: number;
  min_buy_in: number;
  side_bets: boolean;
  max_buy_in: number | null;
  boxes: number;
};

export type SaidFrame = ChatLine & {
  type: "chat";
};

export type Score = Named & {
  decisions: number;
  best: number;
  cost: number;
  costliest: Mistake | null;
};

export type SealedBet = {
  amount: number;
  side: Record<string, number>;
  box?: number | null;
};

export type SealedEvent = {
  seat: number;
  type: "sealed";
};

export type Season = {
  number: number;
  latest: number;
  contests: number;
  points: number[];
  players: SeasonRow[];
  avatars: Record<string, Avatar>;
  last_result: string | null;
  last_winners: Named[];
  champion: Title | null;
  first_night: boolean;
};

export type SeasonPage = {
  table: string;
  season: Season;
};

export type SeasonRow = Named & {
  place: number;
  played: number;
  wins: number;
  points: number;
  gained: number;
  place_before: number | null;
};

export type SeatEvent = {
  seat: number;
  type: "sit" | "timeout";
};

export type SeatResult = {
  hands: HandResult[];
  net: number;
  seat: number;
};

export type SeatView = StakeView & {
  audience?: boolean;
  avatar: Avatar | null;
  away: boolean;
  bot: boolean;
  leaving: boolean;
  name: string;
  pending_chips: number;
  sealed: boolean;
  stack: number;
  team?: number;
  turn: TurnView | null;
  upcoming_moves: Move[];
};

export type SeedView = {
  commitment: string;
  fixed: boolean;
  parts: PartView[];
  shoe: number;
};

export type SeededMove = {
  move: Move;
  seed: number;
};

export type SetAwayCommand = TableCommand & {
  type: "away";
  away: boolean;
};

export type SettleEvent = {
  net: number;
  seat: number;
  type: "settle";
};

export type ShoeView = {
  remaining: number;
};

export type SideWin = {
  amount: number;
  hit: string;
};

export type SideWinEvent = {
  amount: number;
  bet: string;
  hit: string;
  seat: number;
  type: "side_win";
};

export type SignedIn = {
  token: string;
  player: Account;
};

export type SitCommand = TableCommand & {
  type: "sit";
  buy_in?: number | null;
  seat?: number | null;
};

export type SnapshotFrame = {
  type: "snapshot";
  seq: number;
  now: number;
  state: TableView;
};

export type StakeView = {
  bet: number;
  box?: number;
  hands: HandView[];
  insurance: number;
  net: number | null;
  player: string;
  side: Record<string, number>;
  side_wins: Record<string, SideWin>;
};

export type Standing = Named & {
  net: number;
  bought_in: number;
  cashed_out: number;
  on_table: number;
  refills: number;
  rounds: number;
  blackjacks: number;
  best_round: number;
};

export type Standings = {
  night: Period;
  all_time: Period;
  night_began: number | null;
  last_played: number | null;
  avatars: Record<string, Avatar>;
  night_is_over: boolean;
};

export type StartContestCommand = TableCommand & {
  type: "start_contest";
};

export type Statement = {
  bankroll: number;
  movements: Entry[];
  opening: number;
};

export type StatusFrame = {
  type: "status";
  available: boolean;
};

export type Struck = {
  struck: boolean;
};

export type Sync = {
  type: "sync";
};

export type TableCommand = {
  id: string;
  meant_for?: MeantFor | null;
};

export type TableView = {
  absent_host: string | null;
  audience: AudienceView | null;
  avatars: Record<string, Avatar>;
  banned: string[];
  contest: ContestView | null;
  crowd: CrowdView | null;
  deadline: number | null;
  dealer: DealerView;
  game: number;
  hidden_names: string[];
  hints: boolean;
  host: string;
  invite: number;
  last_beat: BeatView | null;
  last_round: LastRoundView | null;
  listed: boolean;
  locked: boolean;
  muted: string[];
  name: string;
  next_order: NextOrder | null;
  next_rules: Rules | null;
  next_seal: SeedView;
  next_timers: Timers | null;
  odds: boolean;
  owner: string;
  paused: boolean;
  phase: Phase;
  queue: Waiting[];
  result: string | null;
  round: number;
  rule_lines: RuleLine[];
  rules: Rules;
  seal: SeedView | null;
  season: number;
  seats: (SeatView | null)[];
  shoe: ShoeView;
  shuffle_near: boolean;
  smallest_buy_in: number;
  timers: Timers;
  watcher_reactions: boolean;
};

export type TeamPlace = {
  average_place: number;
  name: string;
  place: number;
  players: number;
  team: number;
};

export type Timers = {
  bet: number;
  turn: number;
  result: number;
  audience: number;
};

export type Title = {
  season: number;
  players: Named[];
  page: string;
};

export type TurnView = {
  deadline: number | null;
  hand: number;
  id: number;
  moves: Move[];
};

export type UnbanCommand = TableCommand & {
  type: "unban";
  player: string;
};

export type VoteAckFrame = {
  type: "ack";
  id: string;
};

export type VoteCommand = {
  type: "vote";
  id: string;
  round?: number | null;
  amount?: number | null;
  box?: number | null;
  turn?: number | null;
  move?: Move;
};

export type VoteView = {
  deadline: number | null;
  id: number;
  round: number;
  turn: number | null;
};

export type Votes = {
  amount: number | null;
  boxes: number[];
  counts: Record<string, number>;
  id: number;
  move: Move | null;
  round: number;
  seat: number;
  turn: number | null;
};

export type VotesEvent = {
  amount: number | null;
  boxes: number[];
  counts: Record<string, number>;
  id: number;
  move: Move | null;
  round: number;
  seat: number;
  turn: number | null;
  type: "votes";
};

export type Waiting = Named & {
  held_until: number | null;
  buy_in: number | null;
};

export type WaitingClaim = Named & {
  number: number;
  avatar: Avatar | null;
  expires: number;
};

export type WaitingClaims = {
  claims: WaitingClaim[];
};

export type WatchersFrame = {
  type: "watchers";
  count: number;
};

export type Welcome = {
  player: Account | null;
  presets: Preset[];
  reactions: string[];
  public_url: string | null;
  lan_url: string | null;
  bot_prefix: string;
  has_recovery_code: boolean;
  avatar_colours: string[];
  avatar_emoji: string[];
  needs_password: boolean;
  recovery_offered: boolean;
};

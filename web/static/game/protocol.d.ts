// The shapes of docs/protocol.md that every mode shares. A mode adds its own in modes/NAME/protocol.d.ts.

export type Cell = [row: number, col: number];
export type BotLevel = "easy" | "medium" | "hard";
export type Shape = "heart" | "ring" | "diamond" | "cross" | "hourglass" | "butterfly";
export type Gravity =
  "none" | "down" | "up" | "left" | "right" | `${"in" | "out"}-${"horizontal" | "vertical"}`;
export type Phase = "lobby" | "countdown" | "playing" | "finished";
export type Clearable = "yes" | "no" | "unknown";

export interface Tile {
  id: number;
  kind: number;
  row: number;
  col: number;
}
export interface Board {
  rows: number;
  cols: number;
  tiles: Tile[];
}
export interface Pair {
  a: number;
  b: number;
}
export interface Fall {
  id: number;
  row: number;
  col: number;
}
export interface Watcher {
  id: string;
  name: string;
}
export interface ChatLine {
  player: string;
  name: string;
  text: string;
  at: number;
}
export interface Preview {
  board: Board;
  clearable: Clearable;
}
export interface Invite {
  url: string;
  reach: "public" | "network" | "device";
  qr: string[];
}
export interface Listing {
  code: string;
  host: string;
  players: number;
  phase: Phase;
  mode: string;
  rows: number;
  cols: number;
}
export interface Replay {
  format: number;
  playedAt: number;
  room: Room & { board: Board };
  events: RoomEvent[];
}

export interface Settings {
  rows: number;
  cols: number;
  shape: Shape | "none";
  difficulty: "easy" | "normal" | "hard";
  ring: boolean;
  gravity: Gravity;
  mode: string;
  countdown: number;
  timeLimit: number;
  series: number;
  public: boolean;
  ownBoard: boolean;
  pairs: number;
  kinds: number;
  outline?: string[];
}

export interface Player {
  id: string;
  name: string;
  score: number;
  wins: number;
  connected: boolean;
  ready: boolean;
  seat: number;
  badge: number;
  bot?: BotLevel;
  hint?: Pair;
  clearedAt?: number;
  time?: number;
  silent?: boolean;
  removed?: boolean;
  screen?: [width: number, height: number];
}

export interface Standing {
  player: string;
  name: string;
  badge: number;
  score: number;
  rank: number;
  wins: number;
  streak: number;
  bot?: BotLevel;
  time?: number;
  removed?: boolean;
}

export interface Outcome {
  standings: Standing[];
  stopped: boolean;
  timeUp?: boolean;
  /** Missing only from a result in format 1. */
  winners?: string[];
  champions?: string[];
  length?: number;
  replay?: string;
}

export interface Room extends Partial<Outcome> {
  code: string;
  phase: Phase;
  round: number;
  host: string;
  locked: boolean;
  settings: Settings;
  players: Player[];
  watchers: Watcher[];
  removed?: Player[];
  guestsMayStart?: boolean;
  board: Board | null;
  pairs: number;
  startsAt?: number;
  startedBy?: string;
  startedAt?: number;
  mode?: string;
  ownBoards?: boolean;
  gravity?: Gravity;
  series?: number;
  endsAt?: number;
  endedAt?: number;
}

export interface JoinedEvent {
  player: Player;
}
export interface WatchingEvent {
  watcher: Watcher;
}
export interface LeftEvent {
  player: string;
}
export interface SilenceEvent {
  player: string;
  silent: boolean;
}
export interface RemovedEvent {
  player: string;
  stays?: Player;
}
export interface DelegatedEvent {
  guestsMayStart: boolean;
}
export interface HostedEvent {
  player: string;
}
export interface RenamedEvent {
  player: string;
  name: string;
}
export interface ScreenedEvent {
  player: string;
  screen: [width: number, height: number];
}
export interface ReadiedEvent {
  player: string;
  ready: boolean;
}
export interface ChattedEvent {
  player: string;
  name: string;
  text: string;
}
export interface ConfiguredEvent {
  settings: Settings;
}
export interface LockedEvent {
  locked: boolean;
}
export interface CountdownEvent {
  startsAt: number;
  startedBy?: string;
}
export interface CancelledEvent {
  phase: "lobby" | "finished";
}
export interface StartedEvent {
  round: number;
  board: Board;
  players: string[];
  mode: string;
  ownBoards?: boolean;
  gravity: Gravity;
  series?: number;
  endsAt?: number;
  newSeries?: boolean;
}
export interface MatchedEvent {
  player: string;
  a: number;
  b: number;
  path: Cell[];
  moved?: Fall[];
  streak: number;
}
export interface CreditedEvent {
  a: number;
  b: number;
  from: string;
  to: string;
  margin: number;
}
export interface ShuffledEvent {
  board: Board;
  player?: string;
  by?: string;
}
export interface HintedEvent {
  a: number;
  b: number;
  player?: string;
  by?: string;
}
export interface ClearedEvent {
  player: string;
  endsAt: number;
  time?: number;
}
export interface FinishedEvent extends Outcome {}

export interface Events {
  joined: JoinedEvent;
  watching: WatchingEvent;
  left: LeftEvent;
  silence: SilenceEvent;
  removed: RemovedEvent;
  delegated: DelegatedEvent;
  hosted: HostedEvent;
  renamed: RenamedEvent;
  screened: ScreenedEvent;
  readied: ReadiedEvent;
  chatted: ChattedEvent;
  configured: ConfiguredEvent;
  locked: LockedEvent;
  countdown: CountdownEvent;
  cancelled: CancelledEvent;
  started: StartedEvent;
  matched: MatchedEvent;
  credited: CreditedEvent;
  shuffled: ShuffledEvent;
  hinted: HintedEvent;
  cleared: ClearedEvent;
  finished: FinishedEvent;
}

export interface Notes {
  pings: { pings: Record<string, number> };
  reacted: { player: string; emoji: string };
  photo: { a: number; b: number; winner: string; loser: string; margin: number };
}

export interface Commands {
  join: { token: string; name: string; watch?: boolean };
  ready: { ready: boolean };
  screen: { width: number; height: number };
  rename: { name: string };
  chat: { text: string };
  claim: { round: number; a: number; b: number };
  configure: { settings: Partial<Settings> & { board?: string } };
  react: { emoji: string };
  addBot: { level: BotLevel };
  start: { now?: boolean };
  lock: { locked: boolean };
  remove: { player: string };
  handOver: { player: string };
  stop: object;
  hint: object;
  shuffle: object;
  ping: object;
}

/** One of a map's shapes, with its key as its `type`. */
type OneOf<Shapes> = { [Type in keyof Shapes]: { type: Type } & Shapes[Type] }[keyof Shapes];

export type RoomEvent = OneOf<Events> & { seq: number; at: number };
export type Command = OneOf<Commands>;
export type Message =
  | { type: "state"; seq: number; you: string; room: Room; chat: ChatLine[] }
  | { type: "status"; available: boolean }
  | OneOf<Notes>
  | RoomEvent;
export type Answer = { type: "ok"; now?: number; client?: string } | { type: "refused"; reason: string };

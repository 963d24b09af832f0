import type { Board, Clearable, Fall, Tile } from "../../game/protocol.js";

export interface Daily {
  day: string;
  now: number;
  nextAt: number;
  rows: number;
  cols: number;
  finishers: number;
  leaders: { rank: number; name: string; time: number; you?: boolean }[];
  you?: { streak: number; code?: string; time?: number; rank?: number; yesterday?: string };
}
export interface UndoneEvent {
  player: string;
  tiles?: Tile[];
  moved?: Fall[];
}
export interface PausedEvent {
  pausedAt: number;
}
export interface ResumedEvent {
  startedAt: number;
  board: Board;
}

declare module "../../game/protocol.js" {
  interface Room {
    undos?: number;
    redos?: number;
    assisted?: boolean;
    pausedAt?: number;
    daily?: string;
    day?: string;
  }
  interface StartedEvent {
    assisted?: boolean;
    day?: string;
  }
  interface MatchedEvent {
    redos?: number;
  }
  interface ShuffledEvent {
    redos?: number;
  }
  interface HintedEvent {
    clearable?: Clearable;
  }
  interface Events {
    undone: UndoneEvent;
    paused: PausedEvent;
    resumed: ResumedEvent;
  }
  interface Commands {
    pause: { paused: boolean };
    undo: object;
    redo: object;
    restart: object;
  }
}

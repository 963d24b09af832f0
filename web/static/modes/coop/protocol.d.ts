import type { Gravity, Pair } from "../../game/protocol.js";

export interface Level {
  level: number;
  gravity: Gravity;
}
export interface Supplies {
  level: number;
  levels: number;
  hints: number;
  shuffles: number;
  hint?: Pair;
}

declare module "../../game/protocol.js" {
  interface Player {
    carried?: number;
  }
  interface Standing {
    carried?: number;
  }
  interface Outcome {
    levelsCleared?: number;
  }
  interface Room {
    next?: Level;
    coop?: Supplies;
  }
  interface CountdownEvent {
    next?: Level;
  }
  interface StartedEvent {
    coop?: Supplies;
  }
}

export interface ReleasedEvent {
  player: string;
}

declare module "../../game/protocol.js" {
  interface Player {
    waitUntil?: number;
  }
  interface MatchedEvent {
    waitUntil?: number;
  }
  interface CreditedEvent {
    waitUntil?: number;
  }
  interface Events {
    released: ReleasedEvent;
  }
}

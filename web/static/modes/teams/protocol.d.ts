export interface TeamStanding {
  team: number;
  score: number;
  rank: number;
}
export interface TeamedEvent {
  teams: Record<string, number>;
}

declare module "../../game/protocol.js" {
  interface Settings {
    teams: number;
  }
  interface Player {
    team?: number;
  }
  interface Standing {
    team?: number;
  }
  interface Outcome {
    teamStandings?: TeamStanding[];
    teamWins?: number[];
  }
  interface StartedEvent {
    teamWins?: number[];
  }
  interface Events {
    teamed: TeamedEvent;
  }
  interface Commands {
    team: { team: number; player: string };
  }
}

// The shapes of docs/protocol.md. Only the type checker reads this file.

/** @typedef {[row: number, col: number]} Cell */
/** @typedef {{id: number, kind: number, row: number, col: number}} Tile */
/** @typedef {{rows: number, cols: number, tiles: Tile[]}} Board */
/** @typedef {{a: number, b: number}} Pair */
/** @typedef {{id: number, row: number, col: number}} Fall */
/** @typedef {"race" | "family" | "sprint" | "teams" | "coop" | "solo"} Mode */
/** @typedef {"easy" | "medium" | "hard"} BotLevel */
/** @typedef {"heart" | "ring" | "diamond" | "cross" | "hourglass" | "butterfly"} Shape */
/** @typedef {"none" | "down" | "up" | "left" | "right" | `${"in" | "out"}-${"horizontal" | "vertical"}`} Gravity */
/** @typedef {{id: string, name: string}} Watcher */
/** @typedef {{level: number, gravity: Gravity}} Level */
/** @typedef {{level: number, levels: number, hints: number, shuffles: number, hint?: Pair}} Supplies */
/** @typedef {{board: Board, clearable: "yes" | "no" | "unknown"}} Preview */
/** @typedef {{player: string, name: string, text: string, at: number}} ChatLine */
/** @typedef {{url: string, reach: "public" | "network" | "device", qr: string[]}} Invite */

/**
 * @typedef {object} Settings
 * @property {number} rows
 * @property {number} cols
 * @property {Shape | "none"} shape
 * @property {"easy" | "normal" | "hard"} difficulty
 * @property {boolean} ring
 * @property {Gravity} gravity
 * @property {Mode} mode
 * @property {number} teams
 * @property {number} countdown
 * @property {number} timeLimit
 * @property {number} series
 * @property {boolean} public
 * @property {boolean} ownBoard
 * @property {number} pairs
 * @property {number} kinds
 * @property {string[]} [outline]
 */

/** @typedef {Partial<Settings> & {board?: string}} Changes */

/**
 * @typedef {object} Listing
 * @property {string} code
 * @property {string} host
 * @property {number} players
 * @property {Room["phase"]} phase
 * @property {Mode} mode
 * @property {number} rows
 * @property {number} cols
 */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {number} score
 * @property {number} wins
 * @property {boolean} connected
 * @property {boolean} ready
 * @property {number} seat
 * @property {number} badge
 * @property {BotLevel} [bot]
 * @property {number} [team]
 * @property {number} [carried]
 * @property {number} [waitUntil]
 * @property {Pair} [hint]
 * @property {number} [clearedAt]
 * @property {number} [time]
 * @property {boolean} [silent]
 * @property {boolean} [removed]
 * @property {[width: number, height: number]} [screen]
 */

/**
 * @typedef {object} Standing
 * @property {string} player
 * @property {string} name
 * @property {number} badge
 * @property {number} score
 * @property {number} rank
 * @property {number} wins
 * @property {number} streak
 * @property {BotLevel} [bot]
 * @property {number} [team]
 * @property {number} [carried]
 * @property {number} [time]
 * @property {boolean} [removed]
 */

/** @typedef {{team: number, score: number, rank: number}} TeamStanding */

/**
 * @typedef {object} Outcome
 * @property {Standing[]} standings
 * @property {boolean} stopped
 * @property {boolean} [timeUp]
 * @property {string[]} [winners] missing only from a result in format 1
 * @property {string[]} [champions]
 * @property {TeamStanding[]} [teamStandings]
 * @property {number[]} [teamWins]
 * @property {number} [length]
 * @property {number} [levelsCleared]
 * @property {string} [replay]
 */

/** @typedef {RoomAsItStands & Partial<Outcome>} Room */

/**
 * @typedef {object} RoomAsItStands
 * @property {string} code
 * @property {"lobby" | "countdown" | "playing" | "finished"} phase
 * @property {number} round
 * @property {string} host
 * @property {boolean} locked
 * @property {Settings} settings
 * @property {Player[]} players
 * @property {Watcher[]} watchers
 * @property {Player[]} [removed]
 * @property {boolean} [guestsMayStart]
 * @property {Board | null} board
 * @property {number} pairs
 * @property {number} [startsAt]
 * @property {string} [startedBy]
 * @property {Level} [next]
 * @property {number} [startedAt]
 * @property {Mode} [mode]
 * @property {Gravity} [gravity]
 * @property {number} [series]
 * @property {number} [endsAt]
 * @property {Supplies} [coop]
 * @property {number} [undos]
 * @property {number} [redos]
 * @property {boolean} [assisted]
 * @property {number} [pausedAt]
 * @property {string} [daily]
 * @property {string} [day]
 * @property {number} [endedAt]
 */

/**
 * @typedef {{seq: number, at: number} & (
 *   | {type: "joined", player: Player}
 *   | {type: "watching", watcher: Watcher}
 *   | {type: "teamed", teams: Record<string, number>}
 *   | {type: "left", player: string}
 *   | {type: "silence", player: string, silent: boolean}
 *   | {type: "removed", player: string, stays?: Player}
 *   | {type: "delegated", guestsMayStart: boolean}
 *   | {type: "released", player: string}
 *   | {type: "hosted", player: string}
 *   | {type: "renamed", player: string, name: string}
 *   | {type: "screened", player: string, screen: [number, number]}
 *   | {type: "readied", player: string, ready: boolean}
 *   | {type: "chatted", player: string, name: string, text: string}
 *   | {type: "configured", settings: Settings}
 *   | {type: "locked", locked: boolean}
 *   | {type: "countdown", startsAt: number, next?: Level, startedBy?: string}
 *   | {type: "cancelled", phase: "lobby" | "finished"}
 *   | {type: "started", round: number, board: Board, players: string[], mode: Mode, gravity: Gravity,
 *       series?: number, teamWins?: number[], endsAt?: number, coop?: Supplies,
 *       newSeries?: boolean, assisted?: boolean, day?: string}
 *   | {type: "matched", player: string, a: number, b: number, path: Cell[], moved?: Fall[], streak: number,
 *       waitUntil?: number, redos?: number}
 *   | {type: "credited", a: number, b: number, from: string, to: string, margin: number, waitUntil?: number}
 *   | {type: "shuffled", board: Board, player?: string, by?: string, redos?: number}
 *   | {type: "hinted", a: number, b: number, player?: string, by?: string, clearable?: Preview["clearable"]}
 *   | {type: "undone", player: string, tiles?: Tile[], moved?: Fall[]}
 *   | {type: "paused", pausedAt: number}
 *   | {type: "resumed", startedAt: number, board: Board}
 *   | {type: "cleared", player: string, endsAt: number, time?: number}
 *   | ({type: "finished"} & Outcome)
 * )} RoomEvent
 */

/**
 * @typedef {{type: "pings", pings: Record<string, number>}
 *   | {type: "reacted", player: string, emoji: string}
 *   | {type: "photo", a: number, b: number, winner: string, loser: string, margin: number}} Note
 */

/**
 * @typedef {{type: "state", seq: number, you: string, room: Room, chat: ChatLine[]}
 *   | {type: "status", available: boolean}
 *   | Note
 *   | RoomEvent} Message
 */

/**
 * @typedef {{type: "join", token: string, name: string, watch?: boolean}
 *   | {type: "ready", ready: boolean}
 *   | {type: "screen", width: number, height: number}
 *   | {type: "rename", name: string}
 *   | {type: "chat", text: string}
 *   | {type: "claim", round: number, a: number, b: number}
 *   | {type: "configure", settings: Changes}
 *   | {type: "react", emoji: string}
 *   | {type: "team", team: number, player: string}
 *   | {type: "addBot", level: BotLevel}
 *   | {type: "start", now?: boolean}
 *   | {type: "lock", locked: boolean}
 *   | {type: "remove" | "handOver", player: string}
 *   | {type: "pause", paused: boolean}
 *   | {type: "stop" | "hint" | "shuffle" | "undo" | "redo" | "restart" | "ping"}} Command
 */

/** @typedef {{format: number, playedAt: number, room: Room & {board: Board}, events: RoomEvent[]}} Replay */

/**
 * @typedef {object} Daily
 * @property {string} day
 * @property {number} now
 * @property {number} nextAt
 * @property {number} rows
 * @property {number} cols
 * @property {number} finishers
 * @property {{rank: number, name: string, time: number, you?: boolean}[]} leaders
 * @property {{streak: number, code?: string, time?: number, rank?: number, yesterday?: string}} [you]
 */

/** @typedef {{type: "ok", now?: number, client?: string} | {type: "refused", reason: string}} Answer */

/**
 * Why a player is cut off: there is no connection, the server can't reach its store, or it won't give a socket.
 *
 * @typedef {"offline" | "unavailable" | "rate_limited" | "server_full" | "no_upgrade" | "foreign_origin"} Trouble
 */

export {};

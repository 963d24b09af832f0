// The shapes of docs/protocol.md. Only the type checker reads this file.

/** @typedef {[row: number, col: number]} Cell */
/** @typedef {{id: number, kind: number, row: number, col: number}} Tile */
/** @typedef {{rows: number, cols: number, tiles: Tile[]}} Board */
/** @typedef {{rows: number, cols: number, ring: boolean, countdown: number, ownBoard: boolean}} Settings */
/** @typedef {{player: string, name: string, text: string, at: number}} ChatLine */
/** @typedef {{url: string, reach: "public" | "network" | "device", qr: string[]}} Invite */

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
 */

/**
 * @typedef {object} Standing
 * @property {string} player
 * @property {string} name
 * @property {number} badge
 * @property {number} score
 * @property {number} rank
 * @property {number} wins
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {"lobby" | "countdown" | "playing" | "finished"} phase
 * @property {number} round
 * @property {string} host
 * @property {boolean} locked
 * @property {Settings} settings
 * @property {Player[]} players
 * @property {Board | null} board
 * @property {number} pairs
 * @property {number} [startsAt]
 * @property {number} [startedAt]
 * @property {number} [endedAt]
 * @property {Standing[]} [standings]
 * @property {boolean} [stopped]
 */

/**
 * @typedef {{seq: number, at: number} & (
 *   | {type: "joined", player: Player}
 *   | {type: "left", player: string}
 *   | {type: "removed", player: string}
 *   | {type: "hosted", player: string}
 *   | {type: "renamed", player: string, name: string}
 *   | {type: "readied", player: string, ready: boolean}
 *   | {type: "chatted", player: string, name: string, text: string}
 *   | {type: "configured", settings: Settings}
 *   | {type: "locked", locked: boolean}
 *   | {type: "countdown", startsAt: number}
 *   | {type: "started", round: number, board: Board, players: string[]}
 *   | {type: "matched", player: string, a: number, b: number, path: Cell[]}
 *   | {type: "shuffled", board: Board}
 *   | {type: "finished", standings: Standing[], stopped: boolean}
 * )} RoomEvent
 */

/**
 * @typedef {{type: "state", seq: number, you: string, room: Room, chat: ChatLine[]}
 *   | {type: "status", available: boolean}
 *   | RoomEvent} Message
 */

/**
 * @typedef {{type: "join", token: string, name: string}
 *   | {type: "ready", ready: boolean}
 *   | {type: "rename", name: string}
 *   | {type: "chat", text: string}
 *   | {type: "claim", round: number, a: number, b: number}
 *   | {type: "configure", settings: Partial<Settings>}
 *   | {type: "lock", locked: boolean}
 *   | {type: "remove", player: string}
 *   | {type: "start" | "stop" | "ping"}} Command
 */

/** @typedef {{type: "ok", now?: number, client?: string} | {type: "refused", reason: string}} Answer */

/**
 * Why a player is cut off: there is no connection, the server can't reach its store, or it won't give a socket.
 *
 * @typedef {"offline" | "unavailable" | "rate_limited" | "server_full" | "no_upgrade" | "foreign_origin"} Trouble
 */

export {};

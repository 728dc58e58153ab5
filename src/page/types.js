/** The shapes of what the engine sends, and of what the page's parts offer each other. */

/** @import { Words } from "./ui/sentences.js" */

/**
 * Where the engine runs: on a server, or in this browser.
 * @typedef {object} Backend
 * @property {boolean} hasServer
 * @property {(method: string, path: string, body: string | Blob | undefined, waiting: Waiting) =>
 *   Promise<{ status: number, text: string }>} send Takes the routes of the HTTP API.
 * @property {(id: string, onTable: (table: Table) => void, onEnd: (failed: boolean) => void) => () => void} listen
 *   Reports changes to a table until the result is called.
 * @property {Pick<typeof import("./standalone/saved-games.js"), "list" | "note">} [games] A server lists none.
 * @property {(path: string) => string} [copyFor] The whole page as one file, which opens at the path.
 * @property {(file: string) => Promise<unknown>} load Adds a sheet of drawings to the page.
 */

/**
 * @typedef {{ timeout?: number, signal?: AbortSignal, onProgress?: (share: number) => void }} Waiting
 */

/**
 * The signal says that the screen has been left.
 * @typedef {{ games: Game[], address: URL, signal: AbortSignal }} Visit
 */

/**
 * @typedef {(visit: Visit) => unknown} Screen
 * @typedef {{ name: string, human: boolean, face?: string, isNameTyped?: boolean }} Seat
 */

/**
 * A seat that the engine may still have to name, with what its player does for themselves.
 * @typedef {{ name?: string, human: boolean, face?: string, picks?: boolean, adds?: boolean }} Player
 */

/**
 * @typedef {Record<string, unknown>} Rules
 */

/**
 * Settings by key, as they stand in a form or an address.
 * @typedef {Record<string, string>} Typed
 */

/**
 * @typedef {{ wins?: number[], tie?: number, teamWins?: number }} WinChances
 * @typedef {WinChances & { round: number, turns: number }} Chances
 * @typedef {{ caption: Words, rows: Words[][] }} Figures
 */

/**
 * What each route sends. TypesIT holds this to the engine's real answers.
 * @typedef {Record<`tables${string}`, Table> & {
 *   "odds?format=page": OddsPage,
 *   "simulations?format=page": OddsPage,
 *   "tally?format=page": import("./lesson/types.js").Tally,
 *   "page/address": { address: string | null },
 *   "page/games": Game[],
 *   "page/grid": import("./lesson/real/types.js").Grid,
 *   "page/link": Link,
 *   "page/open": Table,
 *   "page/preview": Preview,
 *   "page/qr": string,
 *   "page/sample": import("./lesson/types.js").Tally,
 *   "page/seed": string,
 *   "page/sheet": import("./lesson/real/types.js").Sheet,
 *   "page/steps": import("./lesson/types.js").Step[],
 *   "page/tabs": import("./lesson/real/types.js").Tab[],
 * }} Answers
 */

/**
 * @typedef {object} Turn
 * @property {number} round
 * @property {number} seat
 * @property {string} outcome
 * @property {number} index
 * @property {number} before
 * @property {number} after
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {string} action
 * @property {Rules} rules
 * @property {{ title: Words, houseRules: Words, warnings: Words[], turns: Words[] }} page
 * @property {Seat[]} seats
 * @property {boolean} keepScore
 * @property {string} version
 * @property {Turn[]} turns
 * @property {number[]} scores
 * @property {number} round
 * @property {number | null} next
 * @property {number[]} winners
 * @property {{ wins: number[], rivalWins: number, rotations: number }} earlierGames
 * @property {Chances[]} chances
 * @property {Chances} chancesNow
 * @property {number[]} [targets]
 * @property {string} [seed]
 */

/**
 * @typedef {{ chances: Chances, stars: number[], rivalStars: number }} Standing
 * @typedef {Pick<Table, "turns" | "scores" | "round" | "next" | "winners"> & Standing} Moment
 */

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {"switch" | "choice" | "number" | "numbers" | "seats" | "words"} shape
 * @property {Words} label
 * @property {Words} help
 * @property {string} classic
 * @property {string[]} choices
 * @property {Words[]} choiceLabels For a setting of the shape "choice".
 * @property {number} min
 * @property {number} max
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {Words} title
 * @property {Words} howToPlay
 * @property {number} usualPlayers
 * @property {number} mostPlayers
 * @property {Setting[]} settings
 * @property {string | null} variantOf
 * @property {string} size
 * @property {string} spinnerOrDice
 * @property {string | null} handicap
 */

/**
 * @typedef {{ game: string, players: number, typed: Typed, games: number, seed: string, ignored: Words[] }} Link
 * @typedef {WinChances & { typed: Typed, length: Words, misses: Words[], scoresNothing?: number }} Preview
 * @typedef {{ name: Words, role: "exact" | "classic" | "observed", values: number[] }} ChartSeries
 * @typedef {{ title: Words, across: Words, labels: Words[], series: ChartSeries[] }} ChartFigures
 */

/**
 * @typedef {object} OddsPage
 * @property {Words} rules
 * @property {Typed} typed
 * @property {Words} summary
 * @property {Words} verdict
 * @property {string} fileName
 * @property {ChartFigures[]} charts
 * @property {Figures[]} tables
 * @property {Figures[]} details
 * @property {Figures[]} chain
 */

/**
 * @typedef {import("./drawings/pace.js").Pace} Pace
 * @typedef {{ enter: (part: number[]) => unknown, record: (outcome: string) => unknown }} Entering
 */

/**
 * The child who is counting, as a board sees them.
 * @typedef {object} Child
 * @property {() => boolean | undefined} isCounting False once the turn is hurried, or the switch goes off.
 * @property {(shown: Words, spoken?: Words) => void} tell
 * @property {<T>(touch: Promise<T>) => Promise<T | undefined>} waitFor Gives nothing if the big button comes first,
 *   or the counting stops.
 * @property {() => void} finish Says that no more is asked of the child.
 */

/**
 * What a game can leave to a child.
 * @typedef {object} Skill
 * @property {"picks" | "adds"} key
 * @property {string} picture For its switches and the big button.
 * @property {Words} help
 * @property {(name: Words) => Words} label For one player's switch.
 * @property {Words} step What the big button says while the child counts.
 * @property {(turn: Turn) => boolean} isNeeded
 */

/**
 * One table, drawn. It moves its own drawings, so that they can be animated from one state to the next.
 * @template [T=Turn] A turn, with what this game adds to it.
 * @typedef {object} Board
 * @property {Element} players What the players have, such as trees or a scoresheet.
 * @property {Element} device The spinner or the dice.
 * @property {(moment: Moment) => void} show Draws a moment at once.
 * @property {(turn: T, pace: Pace) => Promise<void>} reveal Spins or rolls.
 * @property {(turn: T, pace: Pace) => Promise<unknown>} settle Acts out what comes of it.
 * @property {(entered: number[], entering: Entering) => Element} pad Buttons for a scorekeeper.
 * @property {(end: Table) => { cry?: string, result?: Words, drawing?: string, record?: Element }} ending
 * @property {Words} goal One sentence.
 * @property {string[]} goalInPictures Drawings that lead one to the next.
 * @property {(moment: Moment) => Words} [hint] What the next player is trying for.
 * @property {(turn: T, pace: Pace, child: Child) => Promise<unknown>} [letCount] The child's part, in between.
 * @property {boolean} [hasHeadStarts] They belong to the seats, so Play again moves nobody.
 */

/** @typedef {(text: string, change: (text: string) => unknown, preview?: Preview) => Element} Control */

/**
 * What the module games/ID/game.js exports.
 * @typedef {object} GameLook
 * @property {boolean} [hasArt] Its folder has drawings, in art.svg.
 * @property {(settings?: Typed) => SVGElement} emblem
 * @property {Words} [invitation] What leads to it from the game that it is another way to play.
 * @property {Skill} [skill]
 * @property {Record<string, Control>} [controls] By their keys, the settings that it draws itself in the set-up.
 * @property {(table: Table) => Board} board
 */

export {};

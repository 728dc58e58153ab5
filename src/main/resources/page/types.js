/** The shapes of what the server sends, and of what a game's picture offers. */

/**
 * @typedef {{ name: string, human: boolean }} Seat
 * @typedef {{ name?: string, human: boolean }} Guest A seat that the server may still have to name.
 * @typedef {Record<string, unknown>} Rules
 * @typedef {Record<string, string>} Typed Settings by key, as they stand in a form or an address.
 * @typedef {{ round: number, turns: number, wins: number[], tie: number }} Chances
 */

/**
 * @typedef {object} Turn
 * @property {number} round
 * @property {number} seat
 * @property {string} outcome
 * @property {number} index
 * @property {number} before
 * @property {number} after
 * @property {string} text
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {string} action
 * @property {Rules} rules
 * @property {string[]} houseRules
 * @property {Seat[]} seats
 * @property {boolean} keepScore
 * @property {Turn[]} turns
 * @property {number[]} scores
 * @property {number} round
 * @property {number | null} next
 * @property {number[]} winners
 * @property {Chances[]} chances
 * @property {Chances} chancesNow
 * @property {number[]} [targets]
 * @property {string} [seed]
 */

/**
 * @typedef {object} Moment A table as it stood after some of its turns.
 * @property {Turn[]} turns
 * @property {number[]} scores
 * @property {number} round
 * @property {number | null} next
 * @property {number[]} winners
 * @property {Chances} chances
 */

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {"switch" | "choice" | "number" | "numbers" | "seats" | "words"} shape
 * @property {string} label
 * @property {string} help
 * @property {string} classic
 * @property {string[]} choices
 * @property {boolean} houseRule
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string} howToPlay
 * @property {number} usualPlayers
 * @property {number} mostPlayers
 * @property {Setting[]} settings
 * @property {{ name: string, typed: Typed }[]} presets
 */

/**
 * @typedef {object} Measure
 * @property {number} mean
 * @property {number} sd
 * @property {number} min
 * @property {number} median
 * @property {number} p95
 * @property {{ value: number, probability: number }[]} distribution
 */

/**
 * @typedef {object} Odds
 * @property {number} players
 * @property {Rules} rules
 * @property {number[]} wins
 * @property {number} tie
 * @property {Measure} [rounds]
 * @property {Measure} [score]
 * @property {{ target: number, probability: number, fraction: string }[]} [targets]
 */

/**
 * @typedef {Odds & { games: number, seed: string, withinLuck: boolean, winIntervals: number[][],
 *   tieInterval: number[] }} Results
 */

/**
 * @typedef {object} Board One table, drawn.
 * @property {Element} players What the players have, such as trees or a scoresheet.
 * @property {Element} luck The spinner or the dice.
 * @property {(moment: Moment) => void} show Draws a moment at once.
 * @property {(turn: Turn, pace: import("./table/pace.js").Pace) => Promise<void>} reveal Spins or rolls.
 * @property {(turn: Turn, pace: import("./table/pace.js").Pace) => Promise<void>} settle Shows what comes of it.
 * @property {string} [cry] What the winner shouts.
 */

/**
 * @typedef {object} Picture What the module games/ID.js exports.
 * @property {() => SVGElement} emblem
 * @property {(table: Table) => Board} board
 */

export {};

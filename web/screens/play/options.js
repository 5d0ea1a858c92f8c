// The options that a caller can give the play screen, and its default behaviour.
import { gameButtons } from "./buttons.js";
import { puzzleCaption } from "./panel.js";

/** @import { Game, Hint, Level, Position, XrayStep } from "../../types" */
/** @import { PlayController } from "./controller.js" */

/**
 * @typedef {object} PlayOptions
 * @property {Game} game
 * @property {Level} level
 * @property {() => string} title
 * @property {(position?: Position) => string} subtitle
 * @property {{href: string, label: string, showFirst?: () => boolean}} next the Next button. If
 *   `showFirst` returns true, it has shown something else, and the press does not navigate.
 * @property {number} [chapter] the index of the chapter whose weather to draw, from 0
 * @property {() => unknown} [afterWin] renders an overlay for the board once the level is won
 * @property {string} [back] the address for Back, by default the game's level list
 * @property {(position: Position, controller: PlayController) => void} [seen] is called with each
 *   position, including the first
 * @property {(position: Position) => unknown} [extraButton] renders a button beside Next after a
 *   win
 * @property {string} [opening] a save to start from, if none is stored for the level
 * @property {boolean} [afresh] whether to start from `opening` even if a save is stored, which then
 *   stays reachable by Undo
 * @property {"link" | "workshop"} [openedFrom] where the level came from. The home screen does not
 *   offer to continue either kind, and a workshop's test play is not saved at all.
 * @property {() => Promise<string>} [provedSource] returns the level file to share, with its par,
 *   if play began before the solver had found that
 * @property {Partial<Behaviour>} [behaviour]
 * @property {OfGameFile} [file] is given for a level of a one-file game
 */

/**
 * A one-file game runs in an engine of its own, and is shared whole and not level by level.
 * @typedef {object} OfGameFile
 * @property {import("../../engine/client.js").Engine} engine
 * @property {() => Promise<unknown>} share
 */

/**
 * The parts of the play screen that a game's own screen may override.
 * @typedef {object} Behaviour
 * @property {(controller: PlayController, signal: AbortSignal) => Promise<string>} reply
 * @property {(controller: PlayController, signal: AbortSignal) => Promise<Hint>} hint
 * @property {(controller: PlayController, signal: AbortSignal) => Promise<XrayStep[]>} xray
 * @property {(controller: PlayController) => unknown} caption renders the text under the board,
 *   unless a preview, a hint or the like takes its place
 * @property {(controller: PlayController) => unknown[]} buttons renders the buttons between Undo and
 *   Hint
 * @property {(controller: PlayController) => import("./tools.js").MenuItem[]} menu gives further
 *   items for the menu
 */

/** @type {Behaviour} */
export const DEFAULT_BEHAVIOUR = {
  reply: ({ session }, signal) => session.run("play.reply", {}, { signal }),
  hint: ({ session }, signal) => session.run("play.hint", {}, { signal }),
  xray: ({ session, input, switches }) => session.ask("play.xray", { held: input.held, switches }),
  caption: puzzleCaption,
  buttons: gameButtons,
  menu: () => [],
};

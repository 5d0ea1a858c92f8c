// What the play screen can be told about a level, and what it does unless told otherwise.
import { gameButtons, puzzleCaption } from "./panel.js";

/** @import { Game, Hint, Level, Position, XrayStep } from "../../types" */
/** @import { PlayController } from "./controller.js" */

/**
 * @typedef {object} PlayOptions
 * @property {Game} game
 * @property {Level} level
 * @property {() => string} title
 * @property {(position?: Position) => string} subtitle
 * @property {{href: string, label: string, showFirst?: () => boolean}} next `showFirst` returns
 *   true if the press showed something that must come before the next screen
 * @property {number} [chapter] whose weather it has, from 0
 * @property {() => unknown} [afterWin] what to show over the board once it is won
 * @property {string} [back] where Back leads, if not to the game's levels
 * @property {(position: Position, controller: PlayController) => void} [seen] told of each
 *   position, the first too
 * @property {(position: Position) => unknown} [extraButton] what to offer beside Next after a win
 * @property {string} [opening] a save to begin from, if the level has none of its own
 * @property {boolean} [afresh] begin from `opening` even so, with the other save under Undo
 * @property {"link" | "workshop"} [openedFrom] the home screen does not offer to continue such a
 *   level, and a workshop's test play is not saved at all
 * @property {() => Promise<string>} [provedSource] the file to share, if play began before the
 *   search had found the level's par
 * @property {Partial<Behaviour>} [behaviour]
 */

/**
 * The parts of play that a game's own screen may replace.
 * @typedef {object} Behaviour
 * @property {(controller: PlayController, signal: AbortSignal) => Promise<string>} reply
 * @property {(controller: PlayController, signal: AbortSignal) => Promise<Hint>} hint
 * @property {(controller: PlayController, signal: AbortSignal) => Promise<XrayStep[]>} xray
 * @property {(controller: PlayController) => unknown} caption when nothing more pressing is said
 * @property {(controller: PlayController) => unknown} buttons
 */

/** @type {Behaviour} */
export const DEFAULT_BEHAVIOUR = {
  reply: ({ session }, signal) => session.run("play.reply", {}, { signal }),
  hint: ({ session }, signal) => session.run("play.hint", {}, { signal }),
  xray: ({ session, input, switches }) => session.ask("play.xray", { held: input.held, switches }),
  caption: puzzleCaption,
  buttons: gameButtons,
};

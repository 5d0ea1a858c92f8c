// Decides whether an answer from a game's sandbox may be used. The game's code shares an
// interpreter with the engine there, so it can send anything at all.
import { sentences } from "masume:build";
import { studioSentences } from "masume:studio";
import { BOARD_SIDE, GAME_BYTES, GAME_PAIR_CELLS, PACK_LEVELS } from "../generated/frame";
import { NAMED } from "../generated/shapes";
import { hasShape } from "../model/shapes.js";

// The sentences about one-file games are not in the page's first download.
for (const [language, own] of Object.entries(studioSentences))
  Object.assign(sentences[language], own);

const CELLS = BOARD_SIDE ** 2;
const MOST_OFFERS = GAME_PAIR_CELLS ** 2;
const MOST_STATS = 16;
/** A cell shows at most this many looks: every kind, and as many again that `draw` puts there. */
const LOOKS_IN_CELL = 128;

/** @param {import("../types").Scene<import("../generated/frame").Drawing>} scene */
function isDrawable({ width, height, picture, labels, stats, cursor = 0, hex }) {
  const cells = width * height;
  return (
    [width, height].every((side) => side >= 1 && side <= BOARD_SIDE) &&
    picture.looks.length === cells &&
    picture.looks.every((looks) => looks.length <= LOOKS_IN_CELL) &&
    [0, cells].includes(labels.length) &&
    stats.length <= MOST_STATS &&
    cursor >= 0 &&
    cursor < cells &&
    !hex
  );
}

/** @type {import("../model/shapes.js").Known} */
const KNOWN = {
  named: NAMED,
  hasSentence: (key) => Object.hasOwn(sentences.en, key),
  rules: {
    Scene: isDrawable,
    /** @param {import("../types").Position} position */
    Position: ({ scene, save, offers, stars, waiting }) =>
      scene.labels.length > 0 &&
      save.length <= GAME_BYTES &&
      offers.length <= MOST_OFFERS &&
      stars >= 0 &&
      stars <= 3 &&
      !waiting,
    /** @param {import("../types").Hint} hint */
    Hint: ({ clues }) => clues.length > 0 && clues.every((clue) => !("picture" in clue)),
    /** @param {import("../generated/frame").Outline} outline */
    Outline: ({ levels, brushes }) =>
      levels.length > 0 &&
      levels.length <= PACK_LEVELS &&
      brushes.length <= CELLS &&
      brushes.every(
        ({ picture: { looks } }) => looks.length === 1 && looks[0].length <= LOOKS_IN_CELL,
      ),
    /** @param {import("../generated/frame").Showing} showing */
    Showing: ({ outline, level }) => level >= 0 && level < (outline?.levels.length ?? PACK_LEVELS),
    /** @param {import("../generated/frame").OpenedGame} game */
    OpenedGame: ({ levels, rules, saves }) =>
      rules.length <= 2 &&
      Object.values(saves).every((save) => save.length <= GAME_BYTES) &&
      levels.length > 0 &&
      levels.length <= PACK_LEVELS &&
      levels.every(({ name, scene }) => scene.labels.length > 0 && /^[0-9a-z-]{1,40}$/.test(name)),
  },
};

/**
 * Return whether an untrusted value has this shape, and is within the limits of a game.
 * @type {(value: unknown, shape: import("../model/shapes.js").Shape) => boolean}
 */
export const isUsable = (value, shape) => hasShape(value, shape, KNOWN);

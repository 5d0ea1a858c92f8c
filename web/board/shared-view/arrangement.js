// This module reads a scene's `Drawing` into an arrangement: what lies where, and how it stands. A
// game that someone else wrote may send any data, so whatever is malformed or off the board is left
// out here, and the rest of the view need not check again.
import { neighbours } from "../layout.js";
import { FLOORS, lookOf } from "../looks/catalogue.js";

/** @import { Floor, Look } from "../looks/catalogue.js" */
/** @import { Point, Size } from "../paint.js" */
/** @import { Drawing } from "../../generated/frame" */
/** @import { Scene } from "../../types" */

/**
 * A piece is one mark or figure on one cell. Figures that share a cell are drawn at a smaller
 * `scale`, away from its centre by `offset`.
 * @typedef {{look: Look, cell: number, isOn: boolean, facing?: number, offset: Point, scale: number}} Piece
 */
/**
 * A ray is a stretch of beam with no gap in it. `isLast` says that the beam ends with this one.
 * @typedef {{cells: number[], colour: string | undefined, isLast: boolean}} Ray
 */
/**
 * @typedef {object} Arrangement
 * @property {Floor} floor
 * @property {Look[][]} looks those on each cell, from the bottom up
 * @property {{look: Look, cells: number[]}[]} terrain from the bottom up
 * @property {Map<string, Piece>} pieces by `pieceKey`, from the bottom up
 * @property {Ray[]} rays
 * @property {number[]} danger
 * @property {Map<number, string>} texts by cell
 */

const MOST_LOOKS = 64;
/** At most this many kinds of terrain, and this many marks, are drawn on one cell. */
const MOST_A_LAYER = 4;
/** At most this many cells are read from any one list, and from all the beams together. */
const MOST_CELLS = 4096;
const LONGEST_NAME = 100;
const LONGEST_TEXT = 12;

/** This says where figures stand when one, two, three or four of them share a cell. */
const PLACES = /** @type {{scale: number, offsets: Point[]}[]} */ ([
  { scale: 1, offsets: [[0, 0]] },
  {
    scale: 0.7,
    offsets: [
      [0.19, -0.13],
      [-0.19, 0.14],
    ],
  },
  {
    scale: 0.56,
    offsets: [
      [0, -0.21],
      [0.23, 0.2],
      [-0.23, 0.2],
    ],
  },
  {
    scale: 0.52,
    offsets: [
      [-0.23, -0.22],
      [0.23, -0.22],
      [0.23, 0.23],
      [-0.23, 0.23],
    ],
  },
]);

/**
 * Return the first items of a value that should be an array, or none if it is not one.
 * @template Item
 * @param {Item[] | undefined} value
 * @param {number} most
 */
export const itemsOf = (value, most) => (Array.isArray(value) ? value.slice(0, most) : []);

/**
 * Return the items of a list that are cells of this board.
 * @type {(size: Size, list: number[] | undefined) => number[]}
 */
export const cellsIn = ({ width, height }, list) =>
  itemsOf(list, MOST_CELLS).filter(
    (cell) => Number.isInteger(cell) && cell >= 0 && cell < width * height,
  );

/** @type {(name: string, cell: number) => string} */
export const pieceKey = (name, cell) => `${cell} ${name}`;

/**
 * Return the heading from a cell to its neighbour, or undefined if it has none of the four.
 * @type {(size: Size, from: number, to: number) => number | undefined}
 */
export function headingBetween(size, from, to) {
  const heading = size.hex ? -1 : neighbours(size, from).indexOf(to);
  return heading < 0 ? undefined : heading;
}

/** @type {(one: Look, other: Look) => number} */
const bottomFirst = (one, other) => one.rank - other.rank || (one.name < other.name ? -1 : 1);

/** @param {string[] | undefined} names */
function looksNamed(names) {
  const usable = itemsOf(names, MOST_LOOKS).filter((name) => typeof name === "string" && name);
  return [...new Set(usable.map((name) => name.slice(0, LONGEST_NAME)))]
    .map(lookOf)
    .sort(bottomFirst);
}

/**
 * Split each beam into stretches, wherever two cells in a row are not neighbours.
 * @type {(size: Size, beams: Drawing["beams"]) => Ray[]}
 */
function raysOf(size, beams) {
  let room = MOST_CELLS;
  return itemsOf(beams, MOST_CELLS).flatMap((beam) => {
    const passed = cellsIn(size, itemsOf(beam?.cells, room));
    room -= passed.length;
    /** @type {number[][]} */
    const stretches = [];
    for (const cell of passed) {
      const last = stretches.at(-1);
      if (last && neighbours(size, cell).includes(last[last.length - 1])) last.push(cell);
      else if (last?.at(-1) !== cell) stretches.push([cell]);
    }
    const colour = typeof beam?.colour === "string" ? beam.colour : undefined;
    return stretches.map((cells, nth) => ({ cells, colour, isLast: nth === stretches.length - 1 }));
  });
}

/** @type {(looks: Look[][]) => Arrangement["terrain"]} */
function terrainOf(looks) {
  /** @type {Map<string, Arrangement["terrain"][number]>} */
  const byName = new Map();
  looks.forEach((here, cell) => {
    for (const look of here.filter(({ layer }) => layer === "terrain").slice(-MOST_A_LAYER)) {
      if (!byName.has(look.name)) byName.set(look.name, { look, cells: [] });
      byName.get(look.name)?.cells.push(cell);
    }
  });
  return [...byName.values()].sort((one, other) => bottomFirst(one.look, other.look));
}

/**
 * Return the way that a lamp on a cell shines: along a beam that starts there, or else towards a
 * neighbour on which one starts.
 * @type {(size: Size, rays: Ray[], cell: number) => number | undefined}
 */
function beamHeading(size, rays, cell) {
  const own = rays.find(({ cells }) => cells[0] === cell && cells.length > 1);
  if (own) return headingBetween(size, cell, own.cells[1]);
  const beside = neighbours(size, cell);
  const near = rays.find(({ cells }) => beside.includes(cells[0]));
  return near && headingBetween(size, cell, near.cells[0]);
}

/** @type {(size: Size, looks: Look[][], rays: Ray[]) => Arrangement["pieces"]} */
function piecesOf(size, looks, rays) {
  const inBeam = new Set(rays.flatMap(({ cells }) => cells));
  /** @type {Piece[]} */
  const all = [];
  looks.forEach((here, cell) => {
    const marks = here.filter(({ layer }) => layer === "mark").slice(-MOST_A_LAYER);
    const figures = here.filter(({ layer }) => layer === "figure").slice(-PLACES.length);
    const holds = {
      always: true,
      "in a beam": inBeam.has(cell),
      "on a target": marks.some(({ isTarget }) => isTarget),
      "under a figure": figures.length > 0,
    };
    /** @type {(look: Look, nth: number, sharing: number) => Piece} */
    const place = (look, nth, sharing) => ({
      look,
      cell,
      isOn: look.isOnWhen ? holds[look.isOnWhen] : false,
      facing: look.faces === "its beam" ? beamHeading(size, rays, cell) : undefined,
      offset: PLACES[sharing - 1].offsets[nth],
      scale: PLACES[sharing - 1].scale,
    });
    all.push(...marks.map((look) => place(look, 0, 1)));
    all.push(...figures.map((look, nth) => place(look, nth, figures.length)));
  });
  all.sort((one, other) => one.look.rank - other.look.rank);
  return new Map(all.map((piece) => [pieceKey(piece.look.name, piece.cell), piece]));
}

/** @type {(size: Size, texts: Drawing["texts"]) => Arrangement["texts"]} */
function textsOf(size, texts) {
  const usable = itemsOf(texts, MOST_CELLS).filter(
    (each) => cellsIn(size, [each?.[0]]).length && ["string", "number"].includes(typeof each[1]),
  );
  return new Map(
    usable.map((each) => [each[0], [...String(each[1])].slice(0, LONGEST_TEXT).join("")]),
  );
}

/** @type {WeakMap<Scene<Drawing>, Arrangement>} */
const cache = new WeakMap();

/**
 * Return a scene's arrangement. The same scene always gives the same object.
 * @param {Scene<Drawing>} scene
 */
export function arrangementOf(scene) {
  const known = cache.get(scene);
  if (known) return known;
  const drawing = scene.picture ?? {};
  const count = scene.width * scene.height;
  const names = itemsOf(drawing.looks, count);
  const looks = Array.from({ length: count }, (_, cell) => looksNamed(names[cell]));
  const rays = raysOf(scene, drawing.beams);
  /** @type {Arrangement} */
  const made = {
    floor: Object.entries(FLOORS).find(([name]) => name === drawing.floor)?.[1] ?? FLOORS.paving,
    looks,
    terrain: terrainOf(looks),
    pieces: piecesOf(scene, looks, rays),
    rays,
    danger: cellsIn(scene, drawing.danger),
    texts: textsOf(scene, drawing.texts),
  };
  cache.set(scene, made);
  return made;
}

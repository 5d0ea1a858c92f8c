// The lab's preset maps, and the values that its sliders can take.

/** @typedef {{layout: string, side: number, walls: number, walkers: number}} Recipe */

/** @type {Recipe} */
export const OPENING = { layout: "scatter", side: 16, walls: 20, walkers: 120 };
export const OPENING_SEED = 2;

/** @type {Record<string, Recipe>} */
export const PRESETS = {
  open: { layout: "scatter", side: 36, walls: 0, walkers: 0 },
  walls: { layout: "scatter", side: 36, walls: 22, walkers: 0 },
  crowd: { layout: "scatter", side: 30, walls: 16, walkers: 240 },
  rooms: { layout: "rooms", side: 41, walls: 0, walkers: 500 },
  maze: { layout: "maze", side: 31, walls: 0, walkers: 120 },
};

export const STOPS = {
  side: [8, 12, 16, 20, 24, 30, 36, 48, 64, 96, 128, 192, 256, 384, 512],
  walls: Array.from({ length: 21 }, (_, step) => 2 * step),
  walkers: [0, 1, 10, 30, 60, 120, 240, 500, 1000, 2500, 5000, 10_000],
};

/**
 * Clamp a recipe's size and walls to the sliders' range, which a map from a file may exceed.
 * @param {Recipe} recipe
 */
export function withinStops(recipe) {
  /** @param {"side" | "walls"} name */
  const within = (name) =>
    Math.max(STOPS[name][0], Math.min(recipe[name], Math.max(...STOPS[name])));
  return { ...recipe, side: within("side"), walls: within("walls") };
}

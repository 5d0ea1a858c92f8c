// Checks that an untrusted value has the shape that its Python annotation promises, and that it is
// small enough to show. `tools/sitebuild/shapes.py` writes the shapes.

/**
 * @typedef {"any" | "message" | "string" | "integer" | "number" | "boolean" | "null"} Plain
 * @typedef {object} Compound A compound shape has one of these, and `optional` goes with `fields`.
 * @property {unknown[]} [among] the values that are allowed
 * @property {Shape[]} [either]
 * @property {Shape} [list] the shape of each item
 * @property {Shape[]} [tuple]
 * @property {Shape} [table] the shape of each value in an object that may have any keys
 * @property {Record<string, Shape>} [fields]
 * @property {string[]} [optional] the fields that may be missing
 * @property {string} [named] the name of another shape
 * @typedef {Plain | Compound} Shape
 */
/**
 * @typedef {object} Known
 * @property {Record<string, Shape>} named
 * @property {(key: string) => boolean} hasSentence
 * @property {Record<string, ((value: any) => boolean) | undefined>} rules a further test of the
 *   values of a named shape, by that name
 */

const DEEPEST = 16;
const MOST_ITEMS = 20_000;
/** A message may hold this many values in all. The longest list in one is a path of moves. */
const MESSAGE_VALUES = 20_000;
const MESSAGE_CHARACTERS = 100_000;

/** @param {unknown} value */
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Return whether a value is a message that can be put into words, and is not huge.
 * @type {(message: any, known: Known) => boolean}
 */
function isSayable(message, known) {
  let [values, characters] = [0, 0];
  /** @type {(value: any, depth: number) => boolean} */
  function isFit(value, depth) {
    if (++values > MESSAGE_VALUES || depth > DEEPEST) return false;
    if (typeof value === "string") characters += value.length;
    if (typeof value !== "object" || value === null) return characters <= MESSAGE_CHARACTERS;
    if ("key" in value && !(typeof value.key === "string" && known.hasSentence(value.key)))
      return false;
    return Object.values(value).every((each) => isFit(each, depth + 1));
  }
  return isTable(message) && "key" in message && isFit(message, 0);
}

/**
 * Return whether a value that was parsed from JSON has this shape.
 * @type {(value: any, shape: Shape, known: Known, depth?: number) => boolean}
 */
export function hasShape(value, shape, known, depth = 0) {
  if (shape === "any") return true;
  if (shape === "null") return value === null;
  if (shape === "integer") return Number.isInteger(value);
  if (shape === "message") return isSayable(value, known);
  if (typeof shape === "string") return typeof value === shape;
  if (depth > 2 * DEEPEST) return false;
  /** @type {(part: unknown, wanted: Shape) => boolean} */
  const fits = (part, wanted) => hasShape(part, wanted, known, depth + 1);
  /** @type {(parts: unknown[], wanted: Shape) => boolean} */
  const allFit = (parts, wanted) =>
    parts.length <= MOST_ITEMS && parts.every((part) => fits(part, wanted));
  const { among, either, list, tuple, table, fields = {}, optional = [], named } = shape;
  if (named) return fits(value, known.named[named]) && (known.rules[named]?.(value) ?? true);
  if (among) return among.includes(value);
  if (either) return either.some((each) => fits(value, each));
  if (list) return Array.isArray(value) && allFit(value, list);
  if (tuple) return Array.isArray(value) && tuple.every((each, at) => fits(value[at], each));
  if (!isTable(value)) return false;
  if (table) return allFit(Object.values(value), table);
  return Object.entries(fields).every(([name, each]) =>
    name in value ? fits(value[name], each) : optional.includes(name),
  );
}

/**
 * Parse a stored JSON entry into an object, or return an empty object if it cannot be parsed. The
 * fields are not validated, since only the engine can do that.
 * @param {unknown} entry
 * @returns {Record<string, any>}
 */
export function fieldsOf(entry) {
  try {
    return Object(typeof entry === "string" ? JSON.parse(entry) : entry);
  } catch {
    return {};
  }
}

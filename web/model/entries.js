/**
 * A stored entry's fields, unvalidated, for a list. Only the engine checks them.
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

/** @import { Host, Screen } from "../../types" */

/**
 * @param {string[]} _path what follows `#/daily`
 * @returns {((host: Host) => Screen) | undefined}
 */
export function dailyRoute(_path) {
  return undefined;
}

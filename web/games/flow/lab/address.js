// Which map an address names, and which one a reload of this tab shows.
import { FIRST_MAP_ID, MAP_KEY } from "../../../generated/flow";

/** @param {string} id */
export const keyOfId = (id) =>
  id.split("~")[0] === FIRST_MAP_ID ? id.replace(FIRST_MAP_ID, MAP_KEY) : `${MAP_KEY}/${id}`;

/** @param {string} key */
export const addressOfMap = (key) =>
  `#/flow/lab/${key.replace(`${MAP_KEY}/`, "").replace(MAP_KEY, FIRST_MAP_ID)}`;

/** @returns {{key?: string, before?: string}} what `pin` noted for this place in the history */
export const pinned = () => history.state?.lab ?? {};

/**
 * Have a reload show this map again, whatever other tabs have done.
 * @param {string} key
 * @param {string | undefined} before the map that Undo leads back to
 */
export function pin(key, before) {
  // Safari refuses a page that replaces its state too often.
  if (pinned().key === key && pinned().before === before) return;
  const address = /\/lab\/./i.test(location.hash) ? addressOfMap(key) : undefined;
  history.replaceState({ ...history.state, lab: { key, before } }, "", address);
}

// Settings live in localStorage because the first paint needs the language at once.

const KEY = "masume.settings";
const VERSION = 1;

const DEFAULTS = {
  language: "auto",
  sound: true,
  ambience: true,
  confirm: false,
  /** The address of the level played last, as `game/name`. */
  last: "",
  /**
   * The received pack that was played after that level, if any, and its next level to win.
   * @type {{key: string, title: string, href: string} | null}
   */
  lastPack: null,
  /** When the browser was last asked to keep the storage, in milliseconds. */
  askedToPersist: 0,
  /** When an export was last made, or turned down. */
  exportOffered: 0,
};

/** @returns {Partial<typeof DEFAULTS>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

export const settings = { ...DEFAULTS, ...stored() };

addEventListener("storage", ({ key }) => key === KEY && Object.assign(settings, stored()));

/**
 * @param {Partial<typeof DEFAULTS>} changes
 * @returns {boolean} whether they will outlast this page
 */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  try {
    // Read again, so that what another tab has changed stays.
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored(), ...changes }));
    return true;
  } catch {
    return false;
  }
}

// The player's settings. They are kept in localStorage, which is synchronous, because the first
// paint already needs the language.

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
   * If the player last played a pack that is not built in: that pack, and a link to its next level.
   * @type {{key: string, title: string, href: string} | null}
   */
  lastPack: null,
  /** When the browser was last asked for persistent storage, in milliseconds since the epoch. */
  askedToPersist: 0,
  /** When the player last exported their saves or declined to, in milliseconds since the epoch. */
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
 * Change some settings. Return false if they could not be stored, and so last only until a reload.
 * @param {Partial<typeof DEFAULTS>} changes
 * @returns {boolean}
 */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  try {
    // Read the stored settings again, so as not to overwrite what another tab has changed.
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored(), ...changes }));
    return true;
  } catch {
    return false;
  }
}

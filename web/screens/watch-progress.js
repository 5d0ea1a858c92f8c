import { Progress } from "../store/progress.js";

/**
 * Keep a list's progress fresh: it is read now, and again on coming back from another tab.
 * @param {import("../types").Host} host
 * @returns {{progress: Progress, warning?: import("../types").Message}}
 */
export function watchProgress({ update, signal }) {
  /** @type {ReturnType<typeof watchProgress>} */
  const known = { progress: new Progress(new Map()) };
  async function read() {
    try {
      known.progress = await Progress.read();
      known.warning = undefined;
    } catch {
      known.warning = { key: "save.unavailable" };
    }
    update();
  }
  addEventListener("focus", read, { signal });
  read();
  return known;
}

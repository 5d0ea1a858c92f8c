// Learner's self-play, with its progress and a live curve of its score against Theory.

import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { LEARNER_KEY } from "../../generated/reversi";
import { stressed, t } from "../../locales/words.js";
import { OpenRecord } from "../../store/records.js";
import { notice } from "../../ui/parts.js";
import { graph } from "./graph.js";
import { openLearner } from "./learner.js";

/** @import { LearnerState } from "../../generated/reversi" */
/** @import { Host, Message } from "../../types" */

const RUN = 2000;
const SAVE_EVERY_MS = 1000;

/** @param {Host} host */
export function trainingPanel(host) {
  /** @type {LearnerState | undefined} */
  let learner;
  /** @type {{from: number, stop: AbortController} | undefined} */
  let run;
  /** @type {Message | undefined} */
  let warning;
  let resetting = false;

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    warning = undefined;
    await work().catch((error) => {
      if (error?.name !== "AbortError") warning = explain(error);
    });
    host.update();
  }

  async function load() {
    learner = await engine.call("reversi.describe_learner", { saved: (await openLearner()).saved });
  }

  /**
   * @param {OpenRecord} record
   * @param {string} saved
   * @param {boolean} [replaces]
   */
  const keep = (record, saved, replaces) =>
    record.write(saved, replaces).catch(() => {
      warning = { key: "save.unavailable" };
    });

  async function forget() {
    const { record } = await openLearner();
    const blank = await engine.call("reversi.describe_learner", { saved: null });
    // One that could not be read was never shown, so it is kept aside.
    await keep(record, blank.saved, !learner);
    learner = blank;
  }

  /** What is on show is always a Learner that can be saved, so stopping or leaving loses no game. */
  async function trainOn() {
    const stop = new AbortController();
    run = { from: learner?.games ?? 0, stop };
    // At once, or a second press of Train would start a run that Stop cannot reach.
    host.update();
    const { record, saved } = await openLearner();
    let [latest, savedAt] = [saved, performance.now()];
    function save() {
      savedAt = performance.now();
      return latest === (record.entry ?? null) ? undefined : keep(record, String(latest));
    }
    /** @param {LearnerState | null} learnt null before the first game */
    function onProgress(learnt) {
      if (!learnt || learnt.saved === latest) return;
      [learner, latest] = [learnt, learnt.saved];
      if (performance.now() - savedAt > SAVE_EVERY_MS) save();
      host.update();
    }
    // Capturing, to run before the outbox's listener copies pending writes to localStorage.
    addEventListener("pagehide", save, { signal: stop.signal, capture: true });
    try {
      const how = { signal: stop.signal, onProgress };
      onProgress(await engine.run("reversi.train", { saved, games: RUN }, how));
    } finally {
      stop.abort();
      await save();
      run = undefined;
      if (!host.signal.aborted) await load();
    }
  }

  function buttons() {
    /** @type {(key: string, action: () => unknown, classes?: string) => unknown} */
    const button = (key, action, classes = "") =>
      html`<button class="pill ${classes}" @click=${action}>${t(key)}</button>`;
    /** @param {boolean} asking */
    function ask(asking) {
      resetting = asking;
      host.update();
    }
    const reset = () => attempt(forget).then(() => ask(false));
    if (run) return button("reversi.train.stop", () => run?.stop.abort());
    if (resetting)
      return [button("reversi.train.forget", reset, "danger"), button("cancel", () => ask(false))];
    return [
      learner ? button("reversi.train", () => attempt(trainOn)) : nothing,
      learner || warning ? button("reversi.train.reset", () => ask(true)) : nothing,
    ];
  }

  host.signal.addEventListener("abort", () => run?.stop.abort());
  new OpenRecord(LEARNER_KEY).follow((note) => {
    // Two tabs that both kept training would conflict at every save.
    if (note) {
      warning = { key: "reversi.train.clashed" };
      run?.stop.abort();
    }
    if (!run) load().then(host.update, () => {});
  }, host.signal);
  attempt(load);

  return () => {
    const { games = 0, curve = [] } = learner ?? {};
    const score = curve.at(-1)?.[1];
    const span = Math.max(1, run ? run.from + RUN : games);
    const told = {
      key: score === undefined ? "reversi.train.untested" : "reversi.train.score",
      games,
      score,
    };
    return html`<section>
      <h2>${t("reversi.train.title")}</h2>
      <p class="aside">${stressed(told)}</p>
      ${graph({
        points: curve.map(([played, percent]) => [played / span, percent / 100]),
        base: 0,
        rule: 0.5,
        label: t("reversi.train.curve"),
        ends: ["100%", "0%"],
      })}
      ${run ? html`<progress aria-label=${t("reversi.train.title")} max=${RUN} value=${games - run.from}></progress>` : nothing}
      ${notice(warning)}
      <div class="choices">${buttons()}</div>
    </section>`;
  };
}

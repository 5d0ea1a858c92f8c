// Learner's self-play, with its progress and a live curve of its score against Theory.

import { html, nothing } from "lit-html";
import { engine } from "../../../engine/client.js";
import { explain } from "../../../engine/errors.js";
import { LEARNER_KEY } from "../../../generated/reversi";
import { stressed, t } from "../../../locales/words.js";
import { OpenRecord } from "../../../store/open-record.js";
import { notice } from "../../../ui/parts.js";
import { graph } from "../graph.js";
import { learnerText } from "./learner.js";

/** @import { LearnerState } from "../../../generated/reversi" */
/** @import { Host, Message } from "../../../types" */

const GAMES_A_RUN = 2000;
const SAVE_EVERY_MS = 1000;

/** @param {Host} host */
export function trainingPanel(host) {
  /** @type {LearnerState | undefined} */
  let learner;
  /** @type {{from: number, stop: AbortController} | undefined} */
  let run;
  /** @type {Message | undefined} why the stored Learner cannot be shown or trained */
  let failure;
  /** @type {Message | undefined} the outcome of a clash with another tab's Learner */
  let news;
  let resetting = false;

  /** @param {unknown} entry */
  const describe = (entry) =>
    engine.call("reversi.describe_learner", { saved: learnerText(entry) });

  /** @param {LearnerState} shown */
  function show(shown) {
    [learner, failure] = [shown, undefined];
    host.update();
  }

  const record = new OpenRecord(LEARNER_KEY, {
    read: describe,
    show,
    deleted: () => attempt(async () => show(await describe(undefined))),
    tell(message) {
      if (message.key.startsWith("reversi.learner.")) [learner, failure] = [undefined, message];
      else news = run ? { key: "reversi.train.clashed" } : (news ?? message);
      // Training on would clash with the other tab's Learner again at every save.
      run?.stop.abort();
      host.update();
    },
    changed: host.update,
  });

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    failure = news = undefined;
    await record.edit(work).catch((error) => {
      if (error?.name !== "AbortError") failure = explain(error);
    });
    host.update();
  }

  async function forget() {
    const blank = await describe(undefined);
    // A stored Learner that could not be read was never shown, so it is kept aside, not overwritten.
    await record.write(blank.saved, learner ? "over" : "replace");
    learner = blank;
  }

  async function train() {
    const stop = new AbortController();
    run = { from: learner?.games ?? 0, stop };
    // Train must become Stop at once, or a second press would start a run that cannot be stopped.
    host.update();
    await attempt(() => trainOn(stop));
    run = undefined;
    host.update();
  }

  /**
   * Train until done or stopped. The Learner on screen is saved at the end, so no game is lost.
   * @param {AbortController} stop
   */
  async function trainOn(stop) {
    const saved = learnerText(record.entry);
    let [latest, savedAt] = [saved, performance.now()];
    function save() {
      savedAt = performance.now();
      return latest === (record.entry ?? null) ? undefined : record.write(latest);
    }
    /** @param {LearnerState | null} learnt null before the first game */
    function onProgress(learnt) {
      if (!learnt || learnt.saved === latest) return;
      [learner, latest] = [learnt, learnt.saved];
      if (performance.now() - savedAt > SAVE_EVERY_MS) save();
      host.update();
    }
    // This listener captures, so it runs before the outbox copies pending writes to localStorage.
    addEventListener("pagehide", save, { signal: stop.signal, capture: true });
    try {
      const how = { signal: stop.signal, onProgress };
      onProgress(await engine.run("reversi.train", { saved, games: GAMES_A_RUN }, how));
    } finally {
      stop.abort();
      await save();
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
      learner ? button("reversi.train", train) : nothing,
      learner || failure ? button("reversi.train.reset", () => ask(true)) : nothing,
    ];
  }

  host.signal.addEventListener("abort", () => run?.stop.abort());
  attempt(() => record.open()).then(() => record.follow(host.signal));

  return () => {
    const { games = 0, curve = [] } = learner ?? {};
    const score = curve.at(-1)?.[1];
    const span = Math.max(1, run ? run.from + GAMES_A_RUN : games);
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
      ${run ? html`<progress aria-label=${t("reversi.train.title")} max=${GAMES_A_RUN} value=${games - run.from}></progress>` : nothing}
      ${notice(failure ?? news ?? record.trouble)}
      <div class="choices">${buttons()}</div>
    </section>`;
  };
}

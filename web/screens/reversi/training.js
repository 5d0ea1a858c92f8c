// Learner's self-play, with its progress and a live curve of its score against Theory.
import { html, nothing } from "lit-html";
import { explain } from "../../engine/client.js";
import { stressed, t } from "../../locales/words.js";
import { notice } from "../parts.js";
import { graph } from "./graph.js";
import { keepMind, loadLearner, train } from "./learner.js";

/** @import { Host, Message } from "../../types" */

const RUN = 2000;
// Saved after each batch, so that stopping or leaving loses few games.
const BATCH = 100;

/** @param {Host} host */
export function trainingPanel(host) {
  /** @type {Omit<import("./learner.js").Mind, "saved"> | undefined} */
  let mind;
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

  /** @param {import("./learner.js").Mind} learnt */
  async function adopt(learnt) {
    mind = learnt;
    if (!(await keepMind(learnt))) warning = { key: "save.unavailable" };
  }

  async function trainOn() {
    let settled = mind;
    run = { from: mind?.games ?? 0, stop: new AbortController() };
    /** @param {unknown} progress */
    function onProgress(progress) {
      mind = /** @type {typeof mind} */ (progress) ?? mind;
      host.update();
    }
    try {
      for (let done = 0; done < RUN; done += BATCH) {
        await adopt(await train(BATCH, { signal: run.stop.signal, onProgress }));
        settled = mind;
      }
    } finally {
      [mind, run] = [settled, undefined];
    }
  }

  function buttons() {
    /** @type {(key: string, action: () => unknown, classes?: string) => unknown} */
    const button = (key, action, classes = "") =>
      html`<button class="pill ${classes}" @click=${action}>${t(key, { games: RUN })}</button>`;
    /** @param {boolean} asking */
    function ask(asking) {
      resetting = asking;
      host.update();
    }
    const reset = () =>
      attempt(async () => adopt(await loadLearner(host.signal, true))).then(() => ask(false));
    if (run) return button("reversi.train.stop", () => run?.stop.abort());
    if (resetting)
      return [button("reversi.train.forget", reset, "grave"), button("cancel", () => ask(false))];
    return [
      mind ? button("reversi.train", () => attempt(trainOn)) : nothing,
      mind || warning ? button("reversi.train.reset", () => ask(true)) : nothing,
    ];
  }

  host.signal.addEventListener("abort", () => run?.stop.abort());
  attempt(async () => {
    mind = await loadLearner(host.signal);
  });

  return () => {
    const { games = 0, curve = [] } = mind ?? {};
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

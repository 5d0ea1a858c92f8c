// The lab's controls and figures for single searches.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { EXAMPLES, METHODS } from "../../../generated/flow";
import { stressed, t } from "../../../locales/words.js";
import { iconButton } from "../../../ui/parts.js";
import { DECIDES, figure, queueAt } from "./draw-search.js";
import { inputOf } from "./panel.js";

/** @import { Choice, Trace } from "../../../generated/flow" */
/** @import { MapView } from "./draw-map.js" */
/** @import { Lab } from "./lab.js" */

const FIGURES = /** @type {const} */ (["g", "h", "f"]);
const QUEUE_SHOWN = 5;
const ALL_METHODS = /** @type {Choice["methods"]} */ (METHODS);

const nameOf = (/** @type {string} */ method) => t(`flow.lab.method.${method}`);
/** @type {(map: MapView["map"], cell: number) => string} */
const placeOf = ({ width }, cell) => `${cell % width},${Math.floor(cell / width)}`;

/** @type {(lab: Lab, shown: MapView) => unknown} */
export function methodPicker(lab, { map }) {
  const [first, ...rival] = map.setup.methods;
  /** @param {Choice["methods"][number] | undefined} method */
  function button(method) {
    const methods = method ? [method, ...rival.filter((each) => each !== method)] : [];
    return html`<button class="pill" aria-pressed=${method === first} @click=${() => lab.choose({ methods })}>
      ${nameOf(method ?? "wave")}
    </button>`;
  }
  return html`<div class="choices lab-methods" role="group" aria-label=${t("flow.lab.methods")}>
    ${[undefined, ...ALL_METHODS].map(button)}
  </div>`;
}

/** @type {(label: string, chosen: string, options: string[][], choose: (value: string) => void) => unknown} */
const menu = (label, chosen, options, choose) => html`<select
  class="pill"
  aria-label=${label}
  @change=${(/** @type {Event} */ event) => choose(inputOf(event).value)}
>
  ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
</select>`;

/** @type {(lab: Lab, shown: MapView) => unknown} */
export function searchOptions(lab, { map }) {
  const { methods, diagonal, example } = map.setup;
  const rivals = ALL_METHODS.filter((each) => each !== methods[0]);
  const races = rivals.map((each) => [each, t("flow.lab.against", { name: nameOf(each) })]);
  const race = (/** @type {string} */ name) =>
    lab.choose({ methods: [methods[0], ...rivals.filter((each) => each === name)] });
  const examples = EXAMPLES.map((each) => [each, t(`flow.lab.example.${each}`)]);
  return html`<div class="choices lab-options">
    ${menu(t("flow.lab.race"), methods[1] ?? "", [["", t("flow.lab.alone")], ...races], race)}
    <button class="pill" aria-pressed=${diagonal} @click=${() => lab.choose({ diagonal: !diagonal })}>
      ${t("flow.lab.diagonal")}
    </button>
    ${menu(t("flow.lab.examples"), example, [["", t("flow.lab.examples")], ...examples], (name) => name && lab.showExample(name))}
  </div>`;
}

/**
 * One line on the step that was just taken, or at the end on what there is to see.
 * @type {(shown: MapView) => unknown}
 */
export function searchLesson({ map, wave }) {
  const [trace, rival] = map.traces;
  const { method, taken, cells } = trace;
  const { example } = map.setup;
  if (example && (rival || wave === map.last))
    return stressed({ key: `flow.lab.example.${example}.say` });
  if (wave === 0 || wave >= taken.length) return stressed({ key: `flow.lab.say.${method}` });
  const entry = taken[wave - 1];
  const [g, h, f] = FIGURES.map((name) => figure(trace, name, entry));
  return stressed({ key: `flow.lab.took.${method}`, cell: placeOf(map, cells[entry]), g, h, f });
}

/**
 * The cells that each search has visited and, once it has ended, what its way costs.
 * @type {(shown: MapView) => unknown}
 */
function counts({ map, wave }) {
  /** @param {Trace} trace */
  function row({ method, taken, result }) {
    const count = Math.min(wave, taken.length);
    return html`<dt>${nameOf(method)}</dt>
      <dd class="tally" style="--share: ${count / map.last}">
        <span>${count === taken.length ? stressed(result) : nothing}</span> <span>${t("flow.lab.visited", { count })}</span>
      </dd>`;
  }
  return html`<dl class="lab-counter">${map.traces.map(row)}</dl>`;
}

/** @type {(shown: MapView, trace: Trace) => unknown} */
function queue({ map, wave }, trace) {
  const entries = queueAt(trace, wave).sort((one, other) => trace.rank[one] - trace.rank[other]);
  const next = Array.from({ length: QUEUE_SHOWN }, (_, place) => entries.at(place));
  /** @type {(text: (entry: number) => unknown) => unknown} */
  const cells = (text) =>
    next.map((entry) => html`<td>${entry === undefined ? "" : text(entry)}</td>`);
  const row = (
    /** @type {(typeof FIGURES)[number]} */ name,
  ) => html`<tr class=${DECIDES[trace.method] === name ? "deciding" : ""}>
    <th scope="row">${t(`flow.lab.figure.${name}`)}</th>${cells((entry) => figure(trace, name, entry))}
  </tr>`;
  const title = t("flow.lab.queue", { count: entries.length });
  return html`<table class="lab-queue" aria-label=${t("flow.lab.queue_of", { name: nameOf(trace.method) })}>
    <tr><th scope="row">${map.traces.length > 1 ? `${nameOf(trace.method)}: ${entries.length}` : title}</th>${cells((entry) => placeOf(map, trace.cells[entry]))}</tr>
    ${FIGURES.map(row)}
  </table>`;
}

/** @type {(shown: MapView) => unknown} */
export function searchFigures(shown) {
  const { traces } = shown.map;
  return html`${counts(shown)}
    <div class="lab-queues ${traces.length > 1 ? "raced" : ""}">${traces.map((trace) => queue(shown, trace))}</div>`;
}

/** @param {Lab} lab */
export function scenarioPicker(lab) {
  if (!lab.scenarios) return nothing;
  const { list, index } = lab.scenarios;
  const type = (/** @type {Event} */ event) =>
    lab.takeScenario(Math.round(inputOf(event).valueAsNumber) - 1);
  return html`<div class="lab-scenario">
    ${iconButton("back", t("flow.lab.scenario.previous"), () => lab.takeScenario(index - 1))}
    <label>
      ${t("flow.lab.scenario")}
      <input type="number" min="1" max=${list.length} .value=${String(index + 1)} @change=${type} /> / ${list.length}
    </label>
    ${iconButton("forward", t("flow.lab.scenario.next"), () => lab.takeScenario(index + 1))}
  </div>`;
}

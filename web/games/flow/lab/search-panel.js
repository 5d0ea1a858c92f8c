// Renders the controls, captions and tables that the lab shows for a search from one start.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { EXAMPLES, METHODS } from "../../../generated/flow";
import { stressed, t } from "../../../locales/words.js";
import { iconButton } from "../../../ui/parts.js";
import { figure, queueAt } from "./draw-search.js";
import { choices, inputOf, pill } from "./panel.js";

/** @import { Message } from "../../../types" */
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
    return pill(nameOf(method ?? "wave"), () => lab.choose({ methods }), method === first);
  }
  return choices("lab-methods", t("flow.lab.methods"), [undefined, ...ALL_METHODS].map(button));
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
    ${pill(t("flow.lab.diagonal"), () => lab.choose({ diagonal: !diagonal }), diagonal)}
    ${menu(t("flow.lab.examples"), example, [["", t("flow.lab.examples")], ...examples], (name) => name && lab.showExample(name))}
  </div>`;
}

/**
 * Return the sentence for one search's step. A race has room for one short line each.
 * @type {(shown: MapView, trace: Trace) => Message}
 */
function stepOf({ map, wave }, trace) {
  const { method, taken, cells } = trace;
  const name = nameOf(method);
  if (wave > taken.length) return { key: "flow.lab.ended", name, step: taken.length };
  const entry = taken[wave - 1];
  const [g, h, f] = FIGURES.map((each) => figure(trace, each, entry));
  // With diagonal steps the figures are rounded, so g and h may not add up to f.
  const equals = map.setup.diagonal ? "≈" : "=";
  const key = `flow.lab.${map.traces.length > 1 ? "raced" : "took"}.${trace.ignoresMud ? "jps_mud" : method}`;
  return { key, name, cell: placeOf(map, cells[entry]), g, h, f, equals };
}

/**
 * Return the caption: what each search has just done, or an introduction if none is under way.
 * @type {(shown: MapView) => unknown}
 */
export function searchLesson(shown) {
  const { map, wave } = shown;
  if (wave > 0 && wave < map.last) {
    return map.traces.map(
      (trace) => html`<span class="lab-step">${stressed(stepOf(shown, trace))}</span>`,
    );
  }
  const { example, methods } = map.setup;
  const topic = map.traces.some((trace) => trace.ignoresMud) ? "jps_mud" : methods[0];
  return stressed({ key: example ? `flow.lab.example.${example}.say` : `flow.lab.say.${topic}` });
}

/**
 * Render how many cells each search has visited and, once it has ended, what its path costs.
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
  ) => html`<tr class=${trace.orderedBy === name ? "deciding" : ""}>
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

/** @type {(lab: Lab, shown: MapView) => unknown} */
export function scenarioPicker(lab, { map }) {
  const { scenarios } = lab;
  if (!scenarios) return undefined;
  const count = scenarios.list.length;
  const step = (/** @type {number} */ by) => lab.takeScenario(scenarios.current.number + by);
  const number = String(scenarios.shownOn(map)?.number ?? "");
  /** @param {Event} event */
  function type(event) {
    const input = inputOf(event);
    const typed = Math.round(input.valueAsNumber);
    // The field goes on naming the scenario on show, until another one is.
    input.value = number;
    lab.takeScenario(typed);
  }
  return html`<div class="lab-scenario">
    ${iconButton("back", t("flow.lab.scenario.previous"), () => step(-1))}
    <label>
      ${t("flow.lab.scenario")}
      <input type="number" min="1" max=${count} placeholder="–" .value=${number} @change=${type} /> / ${count}
    </label>
    ${iconButton("forward", t("flow.lab.scenario.next"), () => step(1))}
  </div>`;
}

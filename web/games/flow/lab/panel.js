// Renders the caption, counter, tools and trays that stand under or beside the lab's map.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MUDS, PRESETS, STOPS } from "../../../generated/flow";
import { say, stressed, t } from "../../../locales/words.js";
import { iconOf } from "../../../ui/icons.js";
import { iconButton } from "../../../ui/parts.js";
import { scrubber } from "../../../ui/scrubber.js";
import { LEGIBLE } from "./draw-map.js";
import { saveMap } from "./map-files.js";

/** @import { Lab } from "./lab.js" */
/** @import { MapView } from "./draw-map.js" */

const ICONS = {
  wall: "M4 5.5h16v13H4zM4 12h16M12 5.5V12M8 12v6.5M16 12v6.5",
  mud: "M4 7c5-5 11 5 16 0M4 12c5-5 11 5 16 0M4 17c5-5 11 5 16 0",
  erase: "M9 19.5 4 14.5l10-10 6 6-9 9zM8.5 10l6 6M11 19.5h9",
  goal: "M11 7a6.5 6.5 0 1 0 6.5 6.5M18 3v7M14.5 6.5h7",
  layers: "m12 4 9 5-9 5-9-5zM3 14.5l9 5 9-5",
  map: "m3.5 6.5 5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13",
};

/** @type {(label: string, press: () => unknown, isOn?: boolean) => unknown} */
export const pill = (label, press, isOn) =>
  html`<button class="pill" aria-pressed=${isOn ?? nothing} @click=${press}>${label}</button>`;

/** @type {(classes: string, label: string, pills: unknown[]) => unknown} */
export const choices = (classes, label, pills) =>
  html`<div class="choices ${classes}" role="group" aria-label=${label}>${pills}</div>`;

/** @param {Event} event */
export const inputOf = ({ target }) => /** @type {HTMLInputElement} */ (target);

/**
 * Return the caption, which says what the wave is doing or what a drag will do.
 * @param {Lab} lab
 * @param {MapView} shown
 */
export function lesson({ tool, viewport }, { map, wave, layers }) {
  if (wave === 0 && map.last) return stressed({ key: "flow.lab.say.start" });
  if (wave < map.last) return stressed({ key: "flow.lab.say.ring", wave });
  if (map.obstacle) return stressed(map.obstacle);
  const tooSmall = layers.numbers && viewport.camera.unit < LEGIBLE.numbers;
  return stressed({ key: `flow.lab.say.${tooSmall ? "zoom" : tool}` });
}

/**
 * Render two bars: the cells that the flow field visited, and those that A* did for all walkers.
 * @param {Lab} lab
 * @param {MapView} shown
 */
export function counter({ comparison: { tally, isRunning } }, { map }) {
  const most = Math.max(map.reached, tally?.visited ?? 0);
  /** @type {(name: string, label: string, count: number | undefined) => unknown} */
  const row = (name, label, count) => html`<dt>${label}</dt>
    <dd class=${name} style="--share: ${(count ?? 0) / most}">
      ${count === undefined ? "…" : t("flow.lab.cells", { count })}
    </dd>`;
  const walkers = map.crowd.cells.length;
  const { searched } = tally ?? { searched: walkers };
  const each = t(searched < walkers ? "flow.lab.astar_some" : "flow.lab.astar", {
    searched,
    walkers,
  });
  return html`<dl class="lab-counter" aria-busy=${isRunning} title=${t("flow.lab.counter")}>
    ${row("shared", t("flow.lab.field"), map.reached)} ${row("each", each, tally?.visited)}
  </dl>`;
}

/**
 * @param {Lab} lab
 * @param {MapView} shown
 */
export function stepper(lab, { map, wave }) {
  const { playing } = lab;
  const name = playing ? "pause" : "play";
  return scrubber({
    index: wave,
    last: map.last,
    text: map.traces.length ? String(wave) : say({ key: "flow.lab.stat.wave", wave }),
    // Stepping forward from the last step goes back to the first.
    seek: (to, stepped) => lab.seek(stepped && to === wave ? 0 : to),
    lead: [
      iconButton(name, t(`xray.${name}`), () => lab.set({ playing: !playing })),
      iconButton("restart", t("flow.lab.replay"), () => lab.seek(0, true)),
    ],
  });
}

/** @param {Lab} lab */
export function layerTray(lab) {
  /** @type {(keyof Lab["layers"])[]} */
  const names = lab.client.map?.traces.length
    ? ["shade", "figures"]
    : ["shade", "numbers", "arrows", "crowd"];
  const pills = names.map((name) =>
    pill(t(`flow.lab.layer.${name}`), () => lab.toggle(name), lab.shows(name)),
  );
  return choices("lab-layers switches", t("flow.lab.layers"), pills);
}

/** Whether a slider has moved since it was pressed. A whole drag is one step of Undo. */
let sliding = false;

/** A drag that ends where it began sends no `change`, so `pointerup` must call this too. */
function endSlide() {
  sliding = false;
}

/**
 * @param {Lab} lab
 * @param {keyof typeof STOPS} name
 * @param {(value: number, joins: boolean) => void} choose
 */
function slider(lab, name, choose) {
  const value = lab.recipe[name];
  const stop = STOPS[name].findLastIndex((each) => each <= value);
  const text = t(`flow.lab.value.${name}`, { value });
  /** @param {Event} event */
  function slide(event) {
    choose(STOPS[name][inputOf(event).valueAsNumber], sliding);
    sliding = true;
  }
  return html`<label class="lab-slider">
    <span>${t(`flow.lab.slider.${name}`)}</span>
    <input
      type="range"
      max=${STOPS[name].length - 1}
      .value=${live(String(stop))}
      aria-valuetext=${text}
      @input=${slide}
      @change=${endSlide}
      @pointerup=${endSlide}
    />
    <b aria-hidden="true">${text}</b>
  </label>`;
}

/** @type {(lab: Lab, fileButton: (label: string) => unknown) => unknown} */
export function mapTray(lab, fileButton) {
  const presets = Object.entries(PRESETS).map(([name, recipe]) =>
    pill(t(`flow.lab.preset.${name}`), () => lab.make(recipe)),
  );
  return html`<div class="lab-maps">
    ${choices("", t("flow.lab.presets"), presets)}
    ${slider(lab, "side", (side, joins) => lab.make({ side }, joins))}
    ${slider(lab, "walls", (walls, joins) => lab.make({ walls, layout: "scatter" }, joins))}
    ${slider(lab, "walkers", (walkers) => lab.resizeCrowd(walkers))}
    <div class="choices">
      ${fileButton(t("flow.lab.open"))}
      ${pill(t("flow.lab.save"), () => saveMap(lab))}
      <a class="pill" href="#/yours/maps">${t("flow.lab.yours")}</a>
    </div>
  </div>`;
}

/** @param {Lab} lab */
export function mudTray(lab) {
  const pills = /** @type {Lab["mud"][]} */ (Object.keys(MUDS)).map((mud) =>
    pill(t("flow.lab.mud_cost", { cost: MUDS[mud] }), () => lab.set({ mud }), lab.mud === mud),
  );
  return choices("lab-muds", t("flow.lab.tool.mud"), pills);
}

/** @param {Lab} lab */
export function tools(lab) {
  const tool = (/** @type {Lab["tool"]} */ name) => html`<button
    aria-pressed=${lab.tool === name}
    @click=${() => lab.set({ tool: name, tray: undefined })}
  >${iconOf(ICONS[name])}<span>${t(`flow.lab.tool.${name}`)}</span></button>`;
  const tray = (/** @type {"layers" | "map"} */ name) => html`<button
    class="opener"
    aria-expanded=${lab.tray === name}
    @click=${() => lab.set({ tray: lab.tray === name ? undefined : name })}
  >${iconOf(ICONS[name])}<span>${t(`flow.lab.${name}`)}</span></button>`;
  return html`<div class="controls">
    ${tool("wall")} ${tool("mud")} ${tool("erase")} ${tool("goal")} ${tray("layers")} ${tray("map")}
  </div>`;
}

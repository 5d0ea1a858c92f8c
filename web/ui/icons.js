import { html } from "lit-html";

const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  arrow: "M4.5 12h15M13.5 6l6 6-6 6",
  undo: "M8.5 5 4 9.5l4.5 4.5M4.5 9.5h10a5 5 0 0 1 0 10H11",
  redo: "M15.5 5 20 9.5 15.5 14M19.5 9.5h-10a5 5 0 0 0 0 10H13",
  restart: "M4.5 4.5v5h5M5 9.5A7.7 7.7 0 1 1 4.6 14",
  hint: "M12 3c.8 5.2 3.8 8.2 9 9-5.2.8-8.2 3.8-9 9-.8-5.2-3.8-8.2-9-9 5.2-.8 8.2-3.8 9-9z",
  xray: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  rules:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.7a2.55 2.55 0 1 1 3.7 2.2c-.8.45-1.2.9-1.2 1.7M12 16.7v.1",
  sound: "M4 9.5v5h3.5L12 18.5v-13l-4.5 4zM15.5 9a4.2 4.2 0 0 1 0 6M18.2 6.3a8 8 0 0 1 0 11.4",
  muted: "M4 9.5v5h3.5L12 18.5v-13l-4.5 4zM16 9.5l5 5M21 9.5l-5 5",
  settings:
    "M4 7.5h9M17.5 7.5H20M4 16.5h2.5M11 16.5h9M15.2 5.2a2.3 2.3 0 1 0 0 4.6 2.3 2.3 0 0 0 0-4.6zM8.8 14.2a2.3 2.3 0 1 0 0 4.6 2.3 2.3 0 0 0 0-4.6z",
  close: "M6 6l12 12M18 6 6 18",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  step: "M6.5 5.5v13l9-6.5zM18 5.5v13",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  share: "M12 15V3.5M8 7l4-3.8L16 7M8 10.5H5.5V20h13v-9.5H16",
  calendar: "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4",
  flame:
    "M11 2c4 1.5 5 5 4 8.5 1.2-.3 2-1.2 2.4-2.4 1.5 1.8 2.1 4 2.1 6.1a7.5 7.5 0 0 1-15 0C4.5 9 11.5 7.5 11 2zM12 13c-1.5 1.5-2.7 2.6-2.7 4.2a2.7 2.7 0 0 0 5.4 0c0-1.6-1.2-2.7-2.7-4.2z",
  ahead:
    "M2.5 12s3.5-6.5 9.5-6.5 9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM10.5 9l3.5 3-3.5 3",
  folder: "M3.5 5.5h6l2 2.5h9v11h-17z",
  pencil: "m4 20 1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 15.5v-11M7.5 9 12 4.5 16.5 9M5 20h14",
  outward: "M10 5H5v14h14v-5M14 4h6v6M20 4l-9 9",
  code: "m8.5 7-5 5 5 5M15.5 7l5 5-5 5",
  grip: "M5 9h14M5 15h14",
  more: "M5.5 12h.1M12 12h.1M18.5 12h.1",
  sort: "M4 19v-4M9.3 19v-7M14.7 19V9M20 19V5",
  check: "m5 12.5 4.5 4.5L19 7.5",
  alert: "M12 5.5v8.5M12 18.2v.1",
  bin: "M5 7h14M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.2 10.5v6M13.8 10.5v6",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  left: "M18 12H6M11 7l-5 5 5 5",
  up: "M12 18V6M7 11l5-5 5 5",
  down: "M12 6v12M7 13l5 5 5-5",
  right: "M6 12h12M13 7l5 5-5 5",
  star: "m12 3 2.75 5.75 6.25.85-4.55 4.4 1.1 6.25L12 17.25l-5.55 3 1.1-6.25L3 9.6l6.25-.85z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name, classes = "") => iconOf(PATHS[name], classes);

/**
 * Return the template of an SVG icon, given its path data in a 24 by 24 view box.
 * @param {string} path
 */
export function iconOf(path, classes = "") {
  return html`<svg class="icon ${classes}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path} />
  </svg>`;
}

// The reference and the gallery of looks, and the names from them that the editor completes.
import { looks } from "masume:workbench";
import { html } from "lit-html";
import { t } from "../../locales/words.js";
import { cellPicture } from "./pictures.js";

/** @import { Completions } from "../../ui/code/completion.js" */

/** Each section lists some code, by the last part of the key of the sentence that explains it. */
const REFERENCE = {
  file: {
    docstring: ['"""Title"""'],
    tiles: ['TILES = {"#": "wall"}'],
    levels: ['LEVELS = """…"""'],
    teaches: ["; teaches: NOTE"],
    looks: ['LOOKS = {"box": "crate"}'],
    step: ["def step(board, way)"],
    tap: ["def tap(board, cell)"],
    taps: ["def tap(board, cell, target)"],
    wait: ["def wait(board)"],
    won: ["def won(board)", "def lost(board)"],
    start: ["def start(board)"],
    draw: ["def draw(board, pen)"],
  },
  board: {
    find: ["board.find(kind)"],
    all: ["board.all(kind)"],
    has: ["board.has(cell, *kinds)"],
    add: ["board.add(kind, cell)", "board.remove(kind, cell)"],
    move: ["board.move(kind, a, b)"],
    counter: ['board["keys"]'],
    note: ["board.note(text)"],
    distances: ["board.distances(cell, *kinds)"],
    cells: ["board.cells", "cell in board"],
    ways: ["board.ways"],
  },
  cells: {
    beside: ["cell + way", "cell - way"],
    place: ["cell.x", "cell.y", "str(cell)"],
    turns: ["way.left", "way.right", "-way"],
    steps: ["way.dx", "way.dy", "str(way)"],
  },
  pen: {
    beam: ["pen.beam(cells, colour=None)"],
    danger: ["pen.danger(cells)"],
    put: ["pen.put(look, cell)"],
    text: ["pen.text(text, cell)"],
    stat: ["pen.stat(name, value)"],
  },
};

/** @type {(kinds: string[]) => Completions} */
export function completions(kinds) {
  const entries = Object.values(REFERENCE).flatMap((section) => Object.entries(section));
  const members = entries.flatMap(([key, codes]) =>
    codes.flatMap((code) => {
      const [, owner, name, parameters] = code.match(/^(\w+)\.(\w+)(.*)$/) ?? [];
      return owner ? [{ owner, name, parameters, about: t(`studio_page.about.${key}`) }] : [];
    }),
  );
  return { members, kinds, looks: Object.values(looks).flat() };
}

export function reference() {
  /** @param {[string, string[]]} entry */
  const row = ([key, codes]) =>
    html`<div><dt>${codes.map((code) => html`<code>${code}</code>`)}</dt><dd>${t(`studio_page.about.${key}`)}</dd></div>`;
  return html`${Object.entries(REFERENCE).map(
    ([name, section]) =>
      html`<h3>${t(`studio_page.section.${name}`)}</h3><dl>${Object.entries(section).map(row)}</dl>`,
  )}
    <p>${t("studio_page.pure")}</p>`;
}

export function gallery() {
  /** @param {string} name */
  const look = (name) =>
    html`<figure>${cellPicture({ looks: [[name]] })}<figcaption>${name}</figcaption></figure>`;
  return html`<p>${t("studio_page.looks_about")}</p>
    ${Object.entries(looks).map(
      ([name, names]) =>
        html`<h3>${t(`studio_page.section.${name}`)}</h3><div class="gallery">${names.map(look)}</div>`,
    )}`;
}

// Usage: node bundle.js FACTS SITE REPORT. Bundles the workers and the page into the folder SITE,
// with the data in the JSON file FACTS, and lists the bundles and their sources in REPORT.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, oneChunkFor, styleText, virtualModules, web } from "./esbuild.js";

const [factsPath, site, reportPath] = process.argv.slice(2);
/** @type {{games: {id: string}[], runtime: import("../types").Runtime, sandboxFiles: object, studio: object, sentences: Record<string, object>}} */
const { runtime, sandboxFiles, studio, ...facts } = JSON.parse(readFileSync(factsPath, "utf8"));
const { games, sentences } = facts;
/** @param {(key: string) => boolean} isWanted */
const sentencesThat = (isWanted) =>
  Object.fromEntries(
    Object.entries(sentences).map(([language, all]) => [
      language,
      Object.fromEntries(Object.entries(all).filter(([key]) => isWanted(key))),
    ]),
  );
/** @param {string} key */
const isOfLesson = (key) => key.startsWith("lesson.");
/** @param {string} key */
const isOfStudio = (key) => key.startsWith("studio");
/**
 * Return code that yields `value` by `JSON.parse`, which is faster than an object literal.
 * @param {object} value
 */
const asJson = (value) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
const ids = games.map(({ id }) => id);
/** @param {string} file */
const gamesWith = (file) => ids.filter((id) => existsSync(join(web, "games", id, file)));
/** Return the path of a game's own view, or else that of the shared view. @param {string} id */
const viewOf = (id) =>
  gamesWith("view.js").includes(id) ? `./games/${id}/view.js` : "./board/shared-view/view.js";
const outdir = join(site, "assets");
const runtimeModule = { "masume:runtime": `export const runtime = ${JSON.stringify(runtime)};` };

const worker = await bundle(["engine/worker.js"], {
  outdir,
  external: ["node:*", "ws"],
  plugins: [virtualModules(runtimeModule)],
});
const workerScript = worker.addresses["engine/worker.js"];

const [EDITOR, SANDBOX] = ["ui/code/codemirror.js", "engine/sandbox-worker.js"];
const optional = await bundle([EDITOR, SANDBOX], {
  outdir: join(site, "learn"),
  external: ["node:*", "ws"],
  loader: { ".py": "text" },
});
// The sandbox's script is loaded as a base64 `data:` URL, and Chromium refuses one over 2 MiB.
const MOST_SANDBOX_BYTES = 1_500_000;
const sandboxBytes = statSync(join(site, optional.addresses[SANDBOX])).size;
if (sandboxBytes > MOST_SANDBOX_BYTES)
  throw new Error(`The sandbox's script has ${sandboxBytes} bytes, over ${MOST_SANDBOX_BYTES}.`);
const optionalFiles = {
  ...sandboxFiles,
  editor: { url: optional.addresses[EDITOR] },
  script: { url: optional.addresses[SANDBOX] },
};

const workerModule = {
  "masume:worker": `export const workerScript = ${JSON.stringify(workerScript)};`,
};
const firstWorker = await bundle(["engine/first-worker.js"], {
  outdir,
  format: "iife",
  plugins: [virtualModules(workerModule)],
});

const page = await bundle(["main.js", "styles/main.css"], {
  outdir,
  splitting: true,
  loader: { ".woff2": "file" },
  plugins: [
    oneChunkFor("./main.js"),
    virtualModules({
      ...runtimeModule,
      ...workerModule,
      "masume:optional": `export const optionalFiles = ${JSON.stringify(optionalFiles)};`,
      "masume:build": `export const { dataFiles, games, sentences } = ${asJson({ ...facts, sentences: sentencesThat((key) => !isOfLesson(key) && !isOfStudio(key)) })};`,
      "masume:lessons": `export const lessonSentences = ${asJson(sentencesThat(isOfLesson))};`,
      "masume:studio": `export const studioSentences = ${asJson(sentencesThat(isOfStudio))};`,
      "masume:workbench": `export const { starters, looks, styles } = ${asJson({ ...studio, styles: styleText("styles/studio.css") })};`,
      "masume:views": `
        ${ids.map((id) => `import { view as ${id}View } from "${viewOf(id)}";`).join("")}
        export const views = { ${ids.map((id) => `${id}: ${id}View`)} };`,
      "masume:screens": `export const gameScreens = {
        ${gamesWith("screens.js").map((id) => `${id}: () => import("./games/${id}/screens.js")`)} };`,
      "masume:styles.css": gamesWith("styles.css")
        .map((id) => `@import "./games/${id}/styles.css";`)
        .join(""),
    }),
  ],
});

const arrivalSentences = sentencesThat((key) => /^(page\.|engine\.no_)/.test(key));
const arrival = await bundle(["check-arrival.js"], {
  outdir,
  format: "iife",
  // This script must run even in browsers too old for the rest of the site, to tell the player so.
  target: "es2017",
  plugins: [
    virtualModules({
      "masume:arrival": `export const sentences = ${JSON.stringify(arrivalSentences)};`,
    }),
  ],
});

const serviceWorker = await bundle(["service-worker.js"], {
  outdir: site,
  entryNames: "[name]",
  format: "iife",
});

const inputs = [worker, optional, page, arrival, serviceWorker].flatMap((each) => each.inputs);
const addresses = { ...firstWorker.addresses, ...page.addresses, ...arrival.addresses };
writeFileSync(reportPath, JSON.stringify({ addresses, chunks: page.chunks, inputs }));

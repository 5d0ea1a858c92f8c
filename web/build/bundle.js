// node bundle.js FACTS SITE REPORT: bundle the workers and the page, and report what was made.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, virtualModules, web } from "./esbuild.js";

const [factsPath, site, reportPath] = process.argv.slice(2);
/** @type {{games: {id: string}[], runtime: import("../types").Runtime, sentences: Record<string, object>}} */
const { runtime, ...facts } = JSON.parse(readFileSync(factsPath, "utf8"));
const { games, sentences } = facts;
const ids = games.map(({ id }) => id);
/** @param {string} file */
const gamesWith = (file) => ids.filter((id) => existsSync(join(web, "games", id, file)));
const outdir = join(site, "assets");
const runtimeModule = { "masume:runtime": `export const runtime = ${JSON.stringify(runtime)};` };

const worker = await bundle(["engine/worker.js"], {
  outdir,
  external: ["node:*", "ws"],
  plugins: [virtualModules(runtimeModule)],
});
const workerScript = worker.addresses["engine/worker.js"];

const page = await bundle(["engine/launch.js", "main.js", "styles/main.css"], {
  outdir,
  splitting: true,
  loader: { ".woff2": "file" },
  plugins: [
    virtualModules({
      ...runtimeModule,
      "masume:worker": `export const workerScript = ${JSON.stringify(workerScript)};`,
      // A browser reads JSON faster than the same data as a script.
      "masume:build": `
        export const { dataFiles, games, sentences } = JSON.parse(${JSON.stringify(JSON.stringify(facts))});`,
      "masume:views": `
        ${ids.map((id) => `import { view as ${id} } from "./games/${id}/view.js";`).join("")}
        export const views = { ${ids} };`,
      "masume:screens": `export const gameScreens = {
        ${gamesWith("screens.js").map((id) => `${id}: () => import("./games/${id}/screens.js")`)} };`,
      "masume:styles.css": gamesWith("styles.css")
        .map((id) => `@import "./games/${id}/styles.css";`)
        .join(""),
    }),
  ],
});

const arrivalSentences = Object.entries(sentences).map(([language, all]) => [
  language,
  Object.fromEntries(Object.entries(all).filter(([key]) => /^(page\.|engine\.no_)/.test(key))),
]);
const arrival = await bundle(["check-arrival.js"], {
  outdir,
  format: "iife",
  // It must run in the browsers that are too old for the rest, to tell them so.
  target: "es2017",
  plugins: [
    virtualModules({
      "masume:arrival": `export const sentences = ${JSON.stringify(Object.fromEntries(arrivalSentences))};`,
    }),
  ],
});

const serviceWorker = await bundle(["service-worker.js"], {
  outdir: site,
  entryNames: "[name]",
  format: "iife",
});

const inputs = [worker, page, arrival, serviceWorker].flatMap((each) => each.inputs);
const addresses = { ...page.addresses, ...arrival.addresses };
writeFileSync(reportPath, JSON.stringify({ addresses, chunks: page.chunks, inputs }));

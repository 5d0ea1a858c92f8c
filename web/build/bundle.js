// node bundle.js FACTS SITE REPORT: bundle the workers and the page, and report what was made.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, madeUp, web } from "./esbuild.js";

const [factsPath, site, reportPath] = process.argv.slice(2);
const facts = readFileSync(factsPath, "utf8");
/** @type {{games: {id: string}[], runtime: import("../types").Runtime, sentences: Record<string, object>}} */
const { games, runtime, sentences } = JSON.parse(facts);
const ids = games.map(({ id }) => id);
const withExtras = ids.filter((id) => existsSync(join(web, "screens", id, "extras.js")));
const outdir = join(site, "assets");

const worker = await bundle(["engine/worker.js"], {
  outdir,
  alias: { "masume:pyodide": `../${runtime.script.url}` },
  external: ["node:*", "ws", "../python/*"],
});
const workerScripts = [runtime.script.url, worker.addresses["engine/worker.js"]];

const page = await bundle(["engine/launch.js", "main.js", "styles/main.css"], {
  outdir,
  splitting: true,
  loader: { ".woff2": "file" },
  plugins: [
    madeUp({
      "masume:worker": `export const workerScripts = ${JSON.stringify(workerScripts)};`,
      "masume:build": `
        export const { runtime, dataFiles, games, sentences } = JSON.parse(${JSON.stringify(facts)});`,
      "masume:views": `
        ${ids.map((id) => `import { view as ${id} } from "./views/${id}.js";`).join("")}
        export const views = { ${ids} };`,
      "masume:extras": `
        ${withExtras.map((id) => `import { extras as ${id} } from "./screens/${id}/extras.js";`).join("")}
        export const extras = { ${withExtras} };`,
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
    madeUp({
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

// node bundle.js FACTS SITE REPORT: bundle the workers and the page, and report what was made.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, madeUp, web } from "./esbuild.js";

const [factsPath, site, reportPath] = process.argv.slice(2);
const facts = readFileSync(factsPath, "utf8");
/** @type {{games: {id: string}[], runtime: import("../types").Runtime}} */
const { games, runtime } = JSON.parse(facts);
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

const serviceWorker = await bundle(["service-worker.js"], {
  outdir: site,
  entryNames: "[name]",
  format: "iife",
});

const inputs = [worker, page, serviceWorker].flatMap((each) => each.inputs);
writeFileSync(reportPath, JSON.stringify({ ...page, inputs }));

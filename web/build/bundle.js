// node bundle.js FACTS SITE REPORT: bundle the worker and the page, and report their addresses.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const [factsPath, site, reportPath] = process.argv.slice(2);
const web = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string[]} entryPoints
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<Record<string, string>>} the address of each entry point in the site
 */
async function bundle(entryPoints, options) {
  const { metafile } = await build({
    absWorkingDir: web,
    entryPoints,
    outdir: join(site, "assets"),
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome111", "firefox115", "safari16.4"],
    ...options,
    metafile: true,
  });
  return Object.fromEntries(
    Object.entries(metafile.outputs).flatMap(([path, { entryPoint }]) =>
      entryPoint ? [[entryPoint, `assets/${basename(path)}`]] : [],
    ),
  );
}

/**
 * Three modules: what the engine made at build time, each game's view, and the screens that
 * some games add.
 * @param {string} workerUrl
 * @returns {import("esbuild").Plugin}
 */
function buildFacts(workerUrl) {
  const facts = readFileSync(factsPath, "utf8");
  /** @type {string[]} */
  const ids = JSON.parse(facts).games.map((/** @type {{id: string}} */ game) => game.id);
  const withExtras = ids.filter((id) => existsSync(join(web, "screens", id, "extras.js")));
  /** @type {Record<string, string>} */
  const modules = {
    "masume:views": `
      ${ids.map((id) => `import { view as ${id} } from "./views/${id}.js";`).join("")}
      export const views = { ${ids} };`,
    "masume:build": `
      export const workerUrl = ${JSON.stringify(workerUrl)};
      export const { runtime, dataFiles, games, sentences } = JSON.parse(${JSON.stringify(facts)});`,
    "masume:extras": `
      ${withExtras.map((id) => `import { extras as ${id} } from "./screens/${id}/extras.js";`).join("")}
      export const extras = { ${withExtras} };`,
  };
  return {
    name: "facts",
    setup(plugin) {
      plugin.onResolve({ filter: /^masume:/ }, ({ path }) => ({ path, namespace: "facts" }));
      plugin.onLoad({ filter: /./, namespace: "facts" }, ({ path }) => ({
        contents: modules[path],
        resolveDir: web,
      }));
    },
  };
}

const worker = await bundle(["engine/worker.js"], { external: ["node:*", "ws"] });
const page = await bundle(["main.js", "styles/main.css"], {
  splitting: true,
  loader: { ".woff2": "file" },
  plugins: [buildFacts(worker["engine/worker.js"])],
});
writeFileSync(reportPath, JSON.stringify(page));

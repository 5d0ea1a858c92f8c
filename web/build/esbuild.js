// Runs esbuild with the options that all the site's bundles share.
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build, buildSync } from "esbuild";

export const web = fileURLToPath(new URL("..", import.meta.url));

const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/** @param {string} path */
const address = (path) => `${basename(dirname(path))}/${basename(path)}`;

/**
 * Bundle the entry points. Return the URL of each one's bundle, the URLs of the chunks that they
 * import, and the path of every source file that was included.
 * @param {string[]} entryPoints
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(entryPoints, options) {
  const { metafile } = await build({
    absWorkingDir: web,
    entryPoints,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: BROWSERS,
    ...options,
    metafile: true,
  });
  const entries = Object.entries(metafile.outputs).filter(([, { entryPoint }]) =>
    entryPoints.includes(entryPoint ?? ""),
  );
  const chunks = entries
    .flatMap(([, { imports }]) => imports)
    .filter(({ kind }) => kind === "import-statement");
  return {
    /** @type {Record<string, string>} */
    addresses: Object.fromEntries(entries.map(([path, made]) => [made.entryPoint, address(path)])),
    chunks: [...new Set(chunks.map(({ path }) => address(path)))],
    inputs: Object.keys(metafile.inputs),
  };
}

/**
 * Return a style sheet as minified text, for a script that adds it to the page when it is needed.
 * @param {string} path
 */
export function styleText(path) {
  const options = { absWorkingDir: web, bundle: true, minify: true, target: BROWSERS };
  return buildSync({ ...options, entryPoints: [path], write: false }).outputFiles[0].text;
}

/**
 * Return an esbuild plugin that provides the `masume:...` modules, which have no file on disk.
 * @param {Record<string, string>} modules each module's source code, by its name
 * @returns {import("esbuild").Plugin}
 */
export function virtualModules(modules) {
  return {
    name: "virtual",
    setup(plugin) {
      plugin.onResolve({ filter: /^masume:/ }, ({ path }) =>
        path in modules ? { path, namespace: "virtual" } : undefined,
      );
      plugin.onLoad({ filter: /./, namespace: "virtual" }, ({ path }) => ({
        contents: modules[path],
        loader: path.endsWith(".css") ? "css" : "js",
        resolveDir: web,
      }));
    },
  };
}

/**
 * Return an esbuild plugin that keeps all the code of the entry point `main` in one file. esbuild
 * makes a chunk for each set of lazy modules that share some code, which would cost the start two
 * dozen requests. So each lazy module is made to import `main`, and they all share the same code.
 * @param {string} main
 * @returns {import("esbuild").Plugin}
 */
export function oneChunkFor(main) {
  return {
    name: "one chunk",
    setup(plugin) {
      plugin.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
        kind === "dynamic-import"
          ? { path: relative(web, join(resolveDir, path)), namespace: "lazy" }
          : undefined,
      );
      plugin.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
        contents: `import "${main}"; export * from ${JSON.stringify(`./${path}`)};`,
        resolveDir: web,
      }));
    },
  };
}

// Runs esbuild with the options that all the site's bundles share.
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const web = fileURLToPath(new URL("..", import.meta.url));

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
    target: ["chrome111", "firefox115", "safari16.4"],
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

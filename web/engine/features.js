/**
 * Return a message that names a feature which the engine needs and this browser lacks, if any.
 * @returns {import("../types").Message | undefined}
 */
export function missingFeature() {
  if (typeof WebAssembly === "undefined") return { key: "engine.no_wasm" };
  if (typeof DecompressionStream === "undefined") return { key: "engine.no_decompression" };
  return undefined;
}

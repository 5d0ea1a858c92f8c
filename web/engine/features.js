/** @returns {import("../types").Message | undefined} what the engine needs and this browser lacks */
export function missingFeature() {
  if (typeof WebAssembly === "undefined") return { key: "engine.no_wasm" };
  if (typeof DecompressionStream === "undefined") return { key: "engine.no_decompression" };
  return undefined;
}

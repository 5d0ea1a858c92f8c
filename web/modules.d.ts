declare module "masume:build" {
  export const runtime: import("./types").Runtime;
  export const dataFiles: Record<string, import("./types").Download>;
  export const games: import("./types").Game[];
  export const sentences: Record<string, Record<string, string | { one: string; other: string }>>;
}

declare module "masume:arrival" {
  export const sentences: Record<string, Record<string, string>>;
}

declare module "masume:worker" {
  export const workerScripts: [pyodide: string, worker: string];
}

declare module "masume:pyodide" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

declare module "masume:views" {
  export const views: Record<string, import("./types").View>;
}

declare module "masume:extras" {
  export const extras: Record<string, import("./types").Extras | undefined>;
}

declare module "zzfx" {
  export const ZZFX: { audioContext: AudioContext; play(...parameters: number[]): void };
}

declare module "masume:build" {
  export const dataFiles: Record<string, import("./types").Download>;
  export const games: import("./types").Game[];
  export const sentences: Record<string, import("./model/sentences.js").Templates>;
}

declare module "masume:runtime" {
  export const runtime: import("./types").Runtime;
}

declare module "masume:arrival" {
  export const sentences: Record<string, Record<string, string>>;
}

declare module "masume:worker" {
  export const workerScript: string;
}

declare module "masume:views" {
  export const views: Record<string, import("./types").View>;
}

declare module "masume:screens" {
  type Loader = () => Promise<{ screens: import("./types").GameScreens }>;
  export const gameScreens: Record<string, Loader | undefined>;
}

declare module "masume:lessons" {
  export const lessonSentences: typeof import("masume:build").sentences;
}

declare module "masume:studio" {
  export const studioSentences: typeof import("masume:build").sentences;
}

declare module "masume:workbench" {
  type Starter = { name: string; title: string; source: string; scene: import("./types").Scene };
  export const starters: Starter[];
  export const looks: Record<string, string[]>;
  export const styles: string;
}

declare module "masume:optional" {
  type Name = "editor" | "script" | "library" | "micropip" | "studio" | "wheel";
  export const optionalFiles: Record<Name, { url: string }>;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createModule: (settings: object) => Promise<never>;
  export default createModule;
}

declare module "*.py" {
  const source: string;
  export default source;
}

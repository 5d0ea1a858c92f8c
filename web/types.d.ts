// The shapes that cross between Python and the page. `core/game.py` explains each field.
import type { TemplateResult } from "lit-html";

export interface Message {
  key: string;
  [value: string]: unknown;
}
export type Words = Partial<Record<string, string>>;
export type Status = "playing" | "won" | "lost" | "drawn";

export interface Scene<Picture = unknown> {
  width: number;
  height: number;
  picture: Picture;
  labels: Message[][];
  stats: Message[];
  cursor?: number;
  note?: Message;
  hex?: boolean;
  prompts?: Partial<Record<string, Message>>;
}
export interface Offer {
  move: string;
  taps: string[];
  shortcut?: string;
  confirm: boolean;
}
export interface Preview<Picture = unknown> {
  scene: Scene<Picture>;
  events: Message[];
  status: Status;
}
export interface Position extends Preview {
  offers: Offer[];
  /** The move is the computer's. */
  waiting: boolean;
  /** How this attempt ended last, even if that was taken back, and how the others did. */
  ended: Status | null;
  otherEndings: Status[];
  moves: number;
  /** The moves that stand in this attempt, the computer's too, and all that it has. */
  step: number;
  steps: number;
  stars: number;
  /** How a win compares with par. */
  praise: Message | null;
  changed: boolean;
  canUndo: boolean;
  canRedo: boolean;
  save: string;
}
export interface Hint {
  rungs: { say: Message; cells: number[] }[];
  rewind: number | null;
}
export interface XrayStep<Marks = unknown> {
  say: Message;
  marks: Marks;
}

export interface Level {
  /** The address within its game. */
  name: string;
  source: string;
  board: string;
  title: Words;
  lesson: Words;
  chapter: Words;
  par: number | null;
  bestKnown: boolean;
  unit: "moves" | "rounds";
  nearPar: number | null;
  scene: Scene;
}
export interface Game {
  id: string;
  tiers: string[];
  /** It has a kit for the workshop. */
  editable: boolean;
  cover: Scene;
  rules: { key: string; scene: Scene }[];
  levels: Level[];
}
export interface Download {
  url: string;
  bytes: number;
}
export type Runtime = Record<"script" | "wasm" | "lock" | "library" | "wheel", Download>;

/** All that a view needs for one drawing. */
export interface Frame<Picture = unknown, Marks = unknown> {
  scene: Scene<Picture>;
  /** The last change and its age in milliseconds, while its motion is still playing. */
  change?: { before: Scene<Picture>; events: Message[]; age: number };
  /** The time in milliseconds, while the scene is alive and motion is welcome. */
  clock?: number;
  preview?: Preview<Picture>;
  /** The presses made so far towards a move, and the cells that can be pressed next. */
  aim?: { held: string[]; targets: number[] };
  /** How far the motion of a new selection has got, from 0 to 1. */
  selecting?: number;
  /** Those of the view's switches that are on. */
  switches?: string[];
  xray?: { steps: XrayStep<Marks>[]; index: number };
}

/** A game's drawing and sounds. One unit of the canvas is one cell. */
export interface View<Picture = unknown, Marks = unknown> {
  accent: string;
  /** How long the motion after these events lasts, in milliseconds. */
  motion(events: Message[]): number;
  /** Whether this scene moves by itself for a few seconds after each change. */
  alive?(scene: Scene<Picture>): boolean;
  draw(pen: CanvasRenderingContext2D, frame: Frame<Picture, Marks>): void;
  /** Buttons of its own: the press that each makes, its icon's path, and its key.
   * A switch makes no move, and only changes what is drawn. */
  buttons?: { tap: string; icon: string; key: string; isSwitch?: boolean }[];
  /** ZzFX parameters, by event key. */
  sounds: Record<string, number[]>;
}

export interface Screen {
  title(): string;
  render(): TemplateResult;
  /** The game whose accent colours the screen. */
  game?: string;
  /** A screen that needs the engine is not ready until it has had its first answer. */
  waiting?(): boolean;
  position?(): Position | undefined;
  rendered?(): void;
}
/** What the app hands a screen. */
export interface Host {
  update(): void;
  /** Aborted when the screen is left. */
  signal: AbortSignal;
  /** Put another screen at the same address. */
  show(open: (host: Host) => Screen): void;
}

/** What a game adds to the shared screens, as `extras` in `screens/<game>/extras.js`. */
export interface Extras {
  /** The screen at `#/<game>/<name>`, if the game has one of its own there. */
  route(game: Game, name: string): ((host: Host) => Screen) | undefined;
  /** The address at which to play a level from a link, if the shared screen will not do. */
  adopt?(
    source: string,
    save: string,
    name: string,
    signal: AbortSignal,
  ): Promise<string | undefined>;
  /** Gives the rendering of a section that stands above the game's levels. */
  lobby(host: Host, game: Game): () => TemplateResult;
}

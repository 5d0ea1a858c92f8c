// The page's own shapes. Those that come from Python are generated, and passed on from here.
import type { TemplateResult } from "lit-html";
import type {
  Preview as AnyPreview,
  GameEntry,
  Message,
  Position,
  Scene,
  XrayStep,
} from "./generated/frame";

export type {
  Hint,
  Level,
  Message,
  Offer,
  PackLevel,
  PackView,
  Position,
  Scene,
  XrayStep,
} from "./generated/frame";
export type Game = GameEntry;
export type Words = Record<string, string>;
export type Status = Position["status"];
export interface Preview<Picture = unknown> extends AnyPreview {
  scene: Scene<Picture>;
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
  input?: { held: string[]; targets: number[] };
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
  /** A picture by its name, for a record that has no board, such as a rival's face. */
  portrait?(name: string): TemplateResult;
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
  show(open: Opener): void;
}

export type Opener = (host: Host) => Screen;

/** What a game adds to the shared screens, as `screens` in `games/<id>/screens.js`. */
export interface GameScreens {
  /** The screen at `#/<game>/<name>`, if the game has one of its own there. */
  route(game: Game, name: string): Opener | undefined;
  /** The address at which to play a level from a link, if the shared screen will not do. */
  adopt?(
    source: string,
    save: string,
    name: string,
    signal: AbortSignal,
  ): Promise<string | undefined>;
  /** Stores what a link of this game's own holds, and gives its address. */
  openLink?(link: string): Promise<string>;
  /** Gives the rendering of a section that stands above the game's levels. */
  lobby(host: Host, game: Game): () => TemplateResult;
}

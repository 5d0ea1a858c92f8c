// The page's own shapes. Those that come from Python are generated, and passed on from here.
import type { TemplateResult } from "lit-html";
import type { Weather } from "./board/scenery/weather.js";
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
  Moment,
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
export interface Preview<Picture = unknown, Event extends Message = Message> extends AnyPreview {
  scene: Scene<Picture>;
  events: Event[];
}

export interface Download {
  url: string;
  bytes: number;
}
export type Runtime = Record<"script" | "wasm" | "lock" | "library" | "wheel", Download>;

/** All that a view needs for one drawing. */
export interface Frame<Picture = unknown, Marks = unknown, Event extends Message = Message> {
  scene: Scene<Picture>;
  weather: Weather;
  won?: boolean;
  /** The last change and its age in milliseconds, while its motion is still playing. */
  change?: { before: Scene<Picture>; events: Event[]; age: number };
  /** The time in milliseconds, while the scene is alive and motion is welcome. */
  clock?: number;
  preview?: Preview<Picture, Event>;
  /** The presses made so far towards a move, and the cells that can be pressed next. */
  input?: { held: string[]; targets: number[] };
  /** How far the motion of a new selection has got, from 0 to 1. */
  selecting?: number;
  /** Those of the view's switches that are on. */
  switches?: string[];
  xray?: { steps: XrayStep<Marks>[]; index: number };
}

/** What the layer under the motion is drawn from. It knows what changed, and not how long ago. */
export interface StillFrame<Picture = unknown, Marks = unknown, Event extends Message = Message>
  extends Omit<Frame<Picture, Marks, Event>, "change" | "clock" | "selecting"> {
  change?: { before: Scene<Picture>; events: Event[] };
}

/** A game's drawing and sounds. One unit of the canvas is one cell. */
export interface View<Picture = unknown, Marks = unknown, Event extends Message = Message> {
  accent: string;
  /** One a chapter. */
  weathers?: Weather[];
  /** How long the motion after these events lasts, in milliseconds. */
  motion(events: Event[]): number;
  /** Whether this scene moves by itself for a few seconds after each change. */
  alive?(scene: Scene<Picture>): boolean;
  /** The lowest layer, which is kept for as long as its key stays the same. */
  ground?: {
    key(scene: Scene<Picture>): string;
    draw(pen: CanvasRenderingContext2D, frame: Pick<Frame<Picture>, "scene" | "weather">): void;
  };
  /** The layer over that, which is kept until something is pressed or a motion ends. */
  still?(pen: CanvasRenderingContext2D, frame: StillFrame<Picture, Marks, Event>): void;
  /** The top layer, which is drawn at every frame. */
  draw(pen: CanvasRenderingContext2D, frame: Frame<Picture, Marks, Event>): void;
  /** What stands in the harbour at an ending, in place of the lighthouse, drawn round the origin as a piece is. */
  landmark?(pen: CanvasRenderingContext2D): void;
  /** Buttons of its own: the press that each makes, its icon's path, and its key.
   * A switch makes no move, and only changes what is drawn. */
  buttons?: {
    tap: string;
    icon: string;
    key: string;
    isSwitch?: boolean;
    /** A switch that changes the X-ray, and is there only while the X-ray has such steps. */
    isForXray?(steps: XrayStep<Marks>[]): boolean;
  }[];
  /** Whether this X-ray step is drawn in place of the board, which then needs no coordinates. */
  hidesCells?(marks: Marks): boolean;
  /** A picture by its name, for a record that has no board, such as a rival's face. */
  portrait?(name: string): TemplateResult;
  sound: Sound<Picture, Event>;
}

export interface Sound<Picture = unknown, Event extends Message = Message> {
  /** The pitch of its scale's first note in hertz, and the semitones of each note above that. */
  root: number;
  scale: number[];
  voice: import("./ui/sound/synth.js").Voice;
  ambience: import("./ui/sound/ambience.js").Ambience;
  /** Sounds with no pitch, by event key. */
  noises: Partial<Record<Event["key"], import("./ui/sound/synth.js").Noise>>;
  /** The notes that a move plays, as steps of the scale. A win and a loss have their own. */
  notes(events: Event[], scene: Scene<Picture>): number[];
}

export interface Screen {
  title(): string;
  render(): TemplateResult;
  /** The game whose accent colours the screen. */
  game?: string;
  /** On a screen with a board, the chapter whose weather surrounds it. */
  chapter?: number;
  /** A screen that needs the engine is not ready until it has had its first answer. */
  waiting?(): boolean;
  position?(): Position | undefined;
  /** How the last run of a learner's code stands. */
  result?(): string | undefined;
  rendered?(): void;
}
/** What the app hands a screen. */
export interface Host {
  update(): void;
  /** Aborted when the screen is left. */
  signal: AbortSignal;
  /** Put another screen at the same address. */
  show(open: Opener): void;
  /** Go to another address, unless the screen has been left. */
  go(address: string): void;
  /** The same, with no step for Back to return to. */
  redirect(address: string): void;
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

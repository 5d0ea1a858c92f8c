// The page's own types. Those of the engine's data are generated from Python, and re-exported here.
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

/** Everything that a game's view needs to draw the canvas once. */
export interface Frame<Picture = unknown, Marks = unknown, Event extends Message = Message> {
  scene: Scene<Picture>;
  weather: Weather;
  won?: boolean;
  /**
   * While a move is being animated: the scene before it, its events, and the milliseconds since.
   */
  change?: { before: Scene<Picture>; events: Event[]; age: number };
  /**
   * The time in milliseconds, for idle animation. Absent if that has stopped or motion is reduced.
   */
  clock?: number;
  preview?: Preview<Picture, Event>;
  /** The presses made so far towards a move, and the cells that can be pressed next. */
  input?: { held: string[]; targets: number[] };
  /** The progress of the animation that follows selecting a cell, from 0 to 1. */
  selecting?: number;
  /** The names of the view's toggle buttons that are turned on. */
  switches?: string[];
  xray?: { steps: XrayStep<Marks>[]; index: number };
}

/**
 * The input for drawing the cached `still` layer: a `Frame` without the fields that vary with time.
 */
export interface StillFrame<Picture = unknown, Marks = unknown, Event extends Message = Message>
  extends Omit<Frame<Picture, Marks, Event>, "change" | "clock" | "selecting"> {
  change?: { before: Scene<Picture>; events: Event[] };
}

/**
 * A view draws one game and defines its sounds. The canvas is scaled so that one unit is one cell.
 */
export interface View<Picture = unknown, Marks = unknown, Event extends Message = Message> {
  accent: string;
  /** The weather to draw for each chapter, in order. */
  weathers?: Weather[];
  /** Return how long the animation of a move with these events lasts, in milliseconds. */
  motion(events: Event[]): number;
  /**
   * Return whether this scene has idle animation, which runs for a few seconds after each change.
   */
  alive?(scene: Scene<Picture>): boolean;
  /** The bottom layer, with the floor and terrain. It is redrawn only when `key` changes. */
  ground?: {
    key(scene: Scene<Picture>): string;
    draw(pen: CanvasRenderingContext2D, frame: Pick<Frame<Picture>, "scene" | "weather">): void;
  };
  /** Draw the middle layer, with what does not move. It is cached until the board changes. */
  still?(pen: CanvasRenderingContext2D, frame: StillFrame<Picture, Marks, Event>): void;
  /** Draw the top layer, with whatever moves. This is called for every frame. */
  draw(pen: CanvasRenderingContext2D, frame: Frame<Picture, Marks, Event>): void;
  /** Draw the game's landmark at the origin. It replaces the lighthouse in an ending's picture. */
  landmark?(pen: CanvasRenderingContext2D): void;
  /**
   * The game's own buttons, each with the press that it sends, its icon's SVG path and its shortcut
   * key. A button with `isSwitch` is a toggle that makes no move and only changes what is drawn.
   */
  buttons?: {
    tap: string;
    icon: string;
    key: string;
    isSwitch?: boolean;
    /** The button marks cells. A right click, or its key over a cell, marks that cell at once. */
    isMark?: boolean;
    /** For a toggle that affects the X-ray, return whether to show it with these X-ray steps. */
    isForXray?(steps: XrayStep<Marks>[]): boolean;
  }[];
  /**
   * Return whether this X-ray step is drawn in place of the board, so that coordinates are hidden.
   */
  hidesCells?(marks: Marks): boolean;
  /** Return the named picture for a stored record that has no board, such as a rival's face. */
  portrait?(name: string): TemplateResult;
  sound: Sound<Picture, Event>;
}

export interface Sound<Picture = unknown, Event extends Message = Message> {
  /**
   * The pitch of the scale's first note in hertz. `scale` gives each note in semitones above it.
   */
  root: number;
  scale: number[];
  voice: import("./ui/sound/synth.js").Voice;
  ambience: import("./ui/sound/ambience.js").Ambience;
  /** The unpitched sound effect to play for an event, by the event's key. */
  noises: Partial<Record<Event["key"], import("./ui/sound/synth.js").Noise>>;
  /** Return a move's notes, as steps of the scale. Shared code adds the tune of a win or loss. */
  notes(events: Event[], scene: Scene<Picture>): number[];
}

export interface Screen {
  title(): string;
  render(): TemplateResult;
  /** The id of the game whose accent colour the screen uses. */
  game?: string;
  /** For a screen with a board, the chapter whose weather sets its background and sound. */
  chapter?: number;
  /** Return true while the screen awaits its first data, to keep `data-engine` at "loading". */
  waiting?(): boolean;
  position?(): (Pick<Position, "status" | "moves"> & { stars?: number }) | undefined;
  /**
   * Return the status of the last run of a learner's code, which `<main>` exposes as `data-result`.
   */
  result?(): string | undefined;
  rendered?(): void;
}
/**
 * The app's services for one screen: redrawing it, navigating, and a signal for when it is left.
 */
export interface Host {
  update(): void;
  /** This signal aborts when the player leaves the screen. */
  signal: AbortSignal;
  /** Replace this screen with another, without changing the address. */
  show(open: Opener): void;
  /** Navigate to another address. This does nothing if the player has already left the screen. */
  go(address: string): void;
  /** Navigate like `go`, but replace the current history entry, so that Back skips this screen. */
  redirect(address: string): void;
}

export type Opener = (host: Host) => Screen;

/**
 * The hooks by which a game adds its own screens. It exports them as `screens` in its `screens.js`.
 */
export interface GameScreens {
  /**
   * Return the opener of the game's own screen at `#/<game>/<name>`, or undefined if it has none.
   */
  route(game: Game, name: string): Opener | undefined;
  /**
   * Take over a level from a link, and return the address at which to play it. Return undefined to
   * leave it to the shared play screen.
   */
  adopt?(
    source: string,
    save: string,
    name: string,
    signal: AbortSignal,
  ): Promise<string | undefined>;
  /** Store the contents of a link specific to this game, and return the address that opens them. */
  openLink?(link: string): Promise<string>;
  /**
   * Set up a section to go above the game's level list, and return the function that renders it.
   */
  lobby(host: Host, game: Game): () => TemplateResult;
}

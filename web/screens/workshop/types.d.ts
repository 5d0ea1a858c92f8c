// What the workshop's ops answer. `core/kit.py` and `features/trial.py` explain each field.
import type { Message, Scene, Words } from "../../types";

export type Value = boolean | number | string;
export interface Dial {
  name: string;
  label: Message;
  value: Value;
  span: [number, number] | null;
  choices: [string, Message][];
  group: Message | null;
  as_typed: boolean;
}
export interface Tool {
  name: string;
  least: number;
  scene?: Scene;
  cell: number;
}
/** A draft as it stands after some edit. */
export interface Page {
  game: string;
  source: string;
  title: Words;
  scene: Scene;
  isBlank: boolean;
  advice: Message | null;
  dials: Dial[];
  /** Two pages with the same `trial` get the same report. */
  trial: string;
}
export interface Check {
  name: string;
  ok: boolean;
  say: Message;
  why: Message | null;
  moves: string[];
  /** It is about the file's own solution or par, which the workshop can replace. */
  mendable?: boolean;
}
export interface Report {
  standing: "solvable" | "unsolvable" | "won" | "unknown";
  say: Message;
  solution: string[];
  optimal: boolean;
  /** What stopped a search, if it was not the clock. */
  bound?: Message | null;
  /** Null while they are running. */
  checks: Check[] | null;
  finished?: boolean;
}

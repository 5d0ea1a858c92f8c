// Completes the names of a one-file game in the editor. Like `codemirror.js`, whose bundle it is in,
// it must not import the page's modules.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";

/**
 * @typedef {object} Completions
 * @property {{owner: string, name: string, parameters: string, about: string}[]} members what can
 *   follow a name such as `board` and a dot
 * @property {string[]} kinds
 * @property {string[]} looks
 */

const ACCEPT_KEY = "Tab";
/** These match a line up to the cursor, and capture the part of a name that has been typed. */
const MEMBER = /\b(\w+)\.(\w*)$/;
const KIND = /\b(?:board\.(?!note)\w+|pen\.put)\((?:.*,)?\s*["'](\w*)$/;
const LOOK = /["']\s*:\s*["'](?:\w+ )*(\w*)$/;

/**
 * Return the extension that completes names.
 * @param {() => Completions} known is asked each time, since the kinds change with the code
 */
export function completion(known) {
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  function source({ state, pos }) {
    const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    const { members, kinds, looks } = known();
    /** @type {(typed: string, options: import("@codemirror/autocomplete").Completion[]) => import("@codemirror/autocomplete").CompletionResult} */
    const offer = (typed, options) => ({ from: pos - typed.length, options, validFor: /^\w*$/ });
    const labelled = (/** @type {string} */ label) => ({ label });
    const [member, kind, look] = [MEMBER, KIND, LOOK].map((pattern) => before.match(pattern));
    if (kind) return offer(kind[1], kinds.map(labelled));
    if (look) return offer(look[1], [...new Set([...kinds, ...looks])].map(labelled));
    if (!member) return null;
    const own = members.filter(({ owner }) => owner === member[1]);
    return offer(
      member[2],
      own.map(({ name, parameters, about }) => ({ label: name, detail: parameters, info: about })),
    );
  }
  return [
    autocompletion({ override: [source], icons: false }),
    Prec.highest(keymap.of([{ key: ACCEPT_KEY, run: acceptCompletion }])),
  ];
}

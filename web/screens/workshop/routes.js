// Picks the screen for each address under `#/workshop`.

import { engine } from "../../engine/client.js";
import { Refusal } from "../../engine/errors.js";
import { say, t } from "../../locales/words.js";
import { described } from "../../store/levels.js";
import { campaignOf, gameNamed } from "../../store/shipped.js";
import { whenLoaded } from "../../ui/loading.js";
import { workingScreen } from "../../ui/working.js";
import { playScreen } from "../play/screen.js";
import { replayScreen } from "../replay.js";
import { Draft, draftTitle } from "./draft.js";
import { draftListScreen } from "./draft-list.js";
import { editorScreen } from "./editor.js";
import { openPackEditor } from "./pack/editor.js";
import { startersScreen } from "./starters.js";

/** @import { Game, Opener } from "../../types" */

// A test play waits this long for the solver to find the par, and then starts without one.
const TEST_TIMEOUT_MS = 600;

/**
 * @param {Draft} draft
 * @param {Game} game
 * @param {number} [timeoutMs]
 */
async function testOptions(draft, game, timeoutMs) {
  const source = await draft.file(timeoutMs);
  const level = await described(draft.id, source);
  const back = `#/workshop/${draft.id}`;
  return {
    game,
    level,
    back,
    title: () => draftTitle(draft.view),
    subtitle: () => t("workshop.testing"),
    next: { href: back, label: "workshop.edit" },
    provedSource: source === draft.view.source ? () => draft.file() : undefined,
    openedFrom: /** @type {const} */ ("workshop"),
  };
}

/**
 * Return a wrapper for screen openers. A wrapped screen is replaced by `reopen` if the draft's text
 * changes, as it does when another tab edits it.
 * @param {Draft} draft
 * @param {Opener} reopen
 * @returns {(open: Opener) => Opener}
 */
function follower(draft, reopen) {
  const { source } = draft.view;
  return (open) => (host) => {
    draft.changed = () => draft.view.source === source || host.show(reopen);
    draft.follow(host.signal);
    return open(host);
  };
}

/**
 * Return the opener of a replay of the draft's solution, if `name` is "solution", or else of the
 * moves that show why the level check `name` fails.
 * @param {Draft} draft
 * @param {Game} game
 * @param {string} name
 * @param {AbortSignal} signal
 * @param {(open: Opener) => Opener} following
 * @returns {Promise<Opener>}
 */
async function demonstration(draft, game, name, signal, following) {
  const { audit, view } = draft;
  const report = await (name === "solution" ? audit.searched(view) : audit.finished(view));
  const check = report?.checks?.find((each) => each.name === name);
  const moves = name === "solution" ? report?.solution : check?.moves;
  if (!report || !moves?.length) throw new Refusal({ key: "workshop.nothing_to_show" });
  const options = await testOptions(draft, game);
  const save = await engine.run(
    "workshop.demonstrate",
    { level: options.level.source, moves },
    { signal },
  );
  return following((host) =>
    replayScreen(host, {
      ...options,
      subtitle: () => say(check?.say ?? { key: "verdict.solution" }),
      save,
      why: check?.why ?? report.say,
      takeOver: ({ position }) =>
        host.show(following((next) => playScreen(next, { ...options, opening: position?.save }))),
    }),
  );
}

/**
 * Return the opener of a workshop screen, given the parts of the address after `#/workshop`. Return
 * undefined if they name no screen.
 * @param {string[]} path
 * @returns {Opener | undefined}
 */
export function workshopRoute([id, part, name]) {
  if (!id) return draftListScreen;
  if (id === "pack") return part ? (host) => openPackEditor(host, part) : undefined;
  if (id === "new") {
    const game = gameNamed(part);
    if (!game?.editable) return undefined;
    return whenLoaded(
      campaignOf(game.id),
      ({ levels }) =>
        (host) =>
          startersScreen(host, game, levels, name),
    );
  }
  const place = {
    title: () => t("workshop.title"),
    back: part ? `#/workshop/${id}` : "#/workshop",
  };
  /** @type {Opener} */
  const open = (host) =>
    workingScreen(host, place, async () => {
      const draft = await new Draft(id).open();
      const game = /** @type {Game} */ (gameNamed(draft.view.game));
      if (!part) {
        const tools = await engine.call("workshop.tools", { game: game.id });
        return (next) => editorScreen(next, game, draft, tools);
      }
      const stop = () => draft.audit.stop();
      host.signal.addEventListener("abort", stop);
      const following = follower(draft, open);
      if (part === "show") return demonstration(draft, game, name, host.signal, following);
      const options = await testOptions(draft, game, TEST_TIMEOUT_MS);
      return following((next) => playScreen(next, options));
    });
  return open;
}

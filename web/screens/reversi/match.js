// A whole game, on the shared play screen.

import { html, nothing } from "lit-html";
import { engine, explain, Refusal } from "../../engine/client.js";
import { stressed, t } from "../../locales/words.js";
import { keepMade, readMade } from "../../store/made.js";
import { add, dated, read } from "../../store/records.js";
import { changeSettings } from "../../store/settings.js";
import { madeLevel } from "../made-level.js";
import { controlButton } from "../parts.js";
import { playScreen } from "../play/screen.js";
import { copy } from "../share.js";
import { workingScreen } from "../working.js";
import { face } from "./faces.js";
import { learnFrom, loadLearner } from "./learner.js";
import { family, HUMAN, linkTo, nameOf, newFixture, placeOf, rivalIn, titleOf } from "./players.js";
import { noteResult } from "./results.js";

/** @import { Game, Host, Level, Position, Screen } from "../../types" */
/** @import { Table } from "../play/table.js" */
/** @import { Fixture } from "./players.js" */

/**
 * Store a game that starts from a set position, unless it is there already.
 * @param {Fixture} fixture
 * @param {{level: string, saved: string}} game
 */
async function keepLoaded(fixture, { level, saved }) {
  const address = `reversi/${placeOf(fixture)}`;
  await keepMade(address, level);
  if (await read(`save/${address}`).catch(() => undefined)) return;
  // If storage is failing, the game is still found where it waits, and its screen says so.
  await add(`save/${address}`, dated(saved)).catch(() => {});
}

/**
 * Go to a new game that starts where a transcript or a position leaves off.
 * @param {string} start
 * @param {string} black
 * @param {string} white
 * @param {AbortSignal} signal
 */
export async function beginFrom(start, black, white, signal) {
  const fixture = newFixture("from", black, white);
  const values = { black, white, seed: fixture.seed, start };
  await keepLoaded(fixture, await engine.work("reversi", "level", values, { signal }));
  location.hash = linkTo(fixture);
}

/** @type {NonNullable<import("../../types").Extras["adopt"]>} */
export async function adopt(level, saved, name, signal) {
  const players = await engine.work("reversi", "players", { level }, { signal });
  if (!players) return undefined;
  // From the link's own hash, so that opening it again carries on with the same game.
  const seed = Number.parseInt(name.slice(-8), 16) % 1e6;
  const fixture = { ...newFixture("from", players.black, players.white), seed };
  await keepLoaded(fixture, { level, saved });
  return linkTo(fixture);
}

/**
 * @param {Fixture} fixture
 * @param {AbortSignal} signal
 * @returns {Promise<Level>}
 */
export async function levelOf(fixture, signal) {
  const { kind, black, white, seed } = fixture;
  const name = placeOf(fixture);
  return madeLevel("reversi", name, async () => {
    const source =
      kind === "game"
        ? (await engine.work("reversi", "level", { black, white, seed }, { signal })).level
        : (await readMade(`reversi/${name}`)).source;
    if (!source) throw new Refusal({ key: "missing.text" });
    return source;
  });
}

/** @param {Position | undefined} position */
function sideToMove(position) {
  const picture = /** @type {import("../../views/reversi.js").Picture | undefined} */ (
    position?.scene.picture
  );
  return picture?.toMove
    ? /** @type {const} */ ({ X: "black", O: "white" })[picture.toMove]
    : undefined;
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Fixture} fixture
 * @param {Level} level
 */
function matchScreen(host, game, fixture, level) {
  const rival = rivalIn(fixture);
  const players = [fixture.black, fixture.white];
  const watching = !players.includes(HUMAN);
  /** @type {Table | undefined} */
  let shownOn;
  /** @type {string | undefined} the endings as last seen */
  let noted;

  /** @param {Position | undefined} position */
  function turn(position) {
    const side = sideToMove(position);
    if (!side) return t("reversi.turn.over");
    const values = { side: t(`reversi.side.${side}`), name: nameOf(fixture[side]) };
    if (fixture[side] !== HUMAN) return t("reversi.turn.rival", values);
    return t(rival ? "reversi.turn.yours" : "reversi.turn.side", values);
  }

  /** @param {AbortSignal} signal */
  async function wakeLearner(signal) {
    if (players.includes("learner")) await loadLearner(signal);
  }

  /**
   * Also on opening, since a page may have closed just as its game ended.
   * @param {Position} position
   */
  async function recordEnding(position) {
    const { ended, otherEndings, status, events } = position;
    const endings = String([ended, otherEndings]);
    // A position that comes from another tab has no events, and that tab notes it.
    const isOurs = noted === undefined || events.length > 0;
    const isDue = isOurs && endings !== noted && (ended || otherEndings.length);
    noted = endings;
    if (!isDue) return;
    if (status !== "playing") changeSettings({ last: "reversi" });
    const { isNew, written } = await noteResult(fixture, position);
    written.catch(() => shownOn?.warn({ key: "save.unavailable" }));
    // A game that was loaded with its ending is not one that Learner played.
    const wasPlayed = status !== "playing" && (fixture.kind === "game" || events.length > 0);
    if (!isNew || !wasPlayed || rival !== "learner" || !shownOn) return;
    if (!(await learnFrom(shownOn.session))) shownOn.warn({ key: "save.unavailable" });
  }

  /** @param {Table} table */
  function caption({ session: { position }, replies }) {
    const side = sideToMove(position);
    const speaker = rival ?? (watching && side ? fixture[side] : undefined);
    const portrait = speaker ? face(speaker) : nothing;
    const note = position?.scene.note ? stressed(position.scene.note) : undefined;
    if (position && !side) {
      const ending = position.status === "won" ? "reversi.beaten" : `event.${position.status}`;
      const verdict = rival ? html`<b>${t(ending, { name: nameOf(rival) })}</b>` : nothing;
      return html`<p class="speech">${portrait}<span>${verdict} ${note}</span></p>
        <a class="pill primary next" href="${linkTo(fixture)}/review">${t("reversi.review")}</a>`;
    }
    const thinking = position?.waiting && !replies.paused && speaker;
    const line = speaker && html`<q>${t(`reversi.rival.${family(speaker)}.line`)}</q>`;
    const words = note ?? (thinking ? t("reversi.thinking", { name: nameOf(speaker) }) : line);
    return html`<p class="speech">${portrait}<span>${words ?? t("reversi.goal")}</span></p>`;
  }

  /** @param {Table} table */
  function buttons(table) {
    shownOn = table;
    const { session, replies } = table;

    /** @param {"transcript" | "position"} form */
    const copying = (form) => () => {
      const text = session.work("export", {}, host).then((forms) => forms[form] || forms.position);
      copy(text, "reversi.copied").catch((error) => table.warn(explain(error)));
    };

    const rematch = () =>
      location.replace(linkTo(newFixture("game", fixture.black, fixture.white)));
    const moves = controlButton("copy", t("reversi.copy.transcript"), copying("transcript"));
    let shown = [moves, controlButton("copy", t("reversi.copy.position"), copying("position"))];
    if (session.position && !sideToMove(session.position)) {
      shown = [moves, controlButton("restart", t("reversi.new_game"), rematch)];
    } else if (watching) {
      const toggle = replies.paused
        ? controlButton("play", t("reversi.resume"), () => replies.resume())
        : controlButton("pause", t("xray.pause"), () => replies.pause());
      shown = [toggle, controlButton("step", t("reversi.step"), () => replies.step())];
    }
    return html`<div class="controls own ${watching || !sideToMove(session.position) ? "" : "quiet"}">${shown}</div>`;
  }

  return playScreen(host, {
    game,
    level,
    title: () => titleOf(fixture),
    subtitle: (position) => `${t("reversi.name")}${position ? ` · ${turn(position)}` : ""}`,
    next: { href: "#/reversi", label: "play.next" },
    seen: (position) => recordEnding(position).catch((error) => shownOn?.warn(explain(error))),
    match: {
      think: (session, signal) => wakeLearner(signal).then(() => session.run("reply", signal)),
      xray: (session, signal) =>
        wakeLearner(signal).then(() => session.work("thinking", {}, { signal })),
      hint: (session, signal) => session.work("advice", {}, { signal }),
      changed(session) {
        // Otherwise the rivals would play again at once what was taken back.
        const stepped = ["event.undone", "event.redone"].includes(
          session.position?.events[0]?.key ?? "",
        );
        if (watching && stepped) shownOn?.replies.pause();
      },
      caption,
      buttons,
    },
  });
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Fixture} fixture
 * @returns {Screen}
 */
export function openMatch(host, game, fixture) {
  return workingScreen(
    host,
    { title: () => titleOf(fixture), back: "#/reversi", game: game.id },
    async () => {
      const level = await levelOf(fixture, host.signal);
      return (next) => matchScreen(next, game, fixture, level);
    },
  );
}

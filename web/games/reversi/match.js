// A whole game, on the shared play screen.

import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { Refusal } from "../../engine/errors.js";
import { KEYS } from "../../generated/frame";
import { say, stressed, t } from "../../locales/words.js";
import { gameButtons } from "../../screens/play/panel.js";
import { playScreen } from "../../screens/play/screen.js";
import { madeLevel } from "../../store/levels.js";
import { keepMade, readMade } from "../../store/made.js";
import { add, read } from "../../store/records.js";
import { changeSettings } from "../../store/settings.js";
import { controlButton } from "../../ui/parts.js";
import { copy } from "../../ui/share.js";
import { workingScreen } from "../../ui/working.js";
import { face } from "./faces.js";
import { learnFrom, readLearner } from "./learner.js";
import { OwnPlayer } from "./own/player.js";
import {
  COLOURS,
  faceOf,
  family,
  HUMAN,
  isOwn,
  linkTo,
  nameOf,
  newMatch,
  placeOf,
  readOwnRivals,
  rivalIn,
  titleOf,
} from "./players.js";
import { noteResult } from "./results.js";

/** @import { Game, Host, Level, Position, Screen } from "../../types" */
/** @import { PlayController } from "../../screens/play/controller.js" */
/** @import { Match } from "./players.js" */

/**
 * Store a game that starts from a set position, unless it is there already.
 * @param {Match} match
 * @param {{level: string, saved: string}} game
 */
async function keepLoaded(match, { level, saved }) {
  const address = `reversi/${placeOf(match)}`;
  await keepMade(address, level);
  if (await read(KEYS.SAVE + address).catch(() => undefined)) return;
  // If storage fails, the game is still read from the outbox, and its screen shows a warning.
  await add(KEYS.SAVE + address, saved).catch(() => {});
}

/**
 * Go to a new game that starts where a transcript or a position leaves off.
 * @param {string} start
 * @param {string} black
 * @param {string} white
 * @param {Host} host
 */
export async function beginFrom(start, black, white, { signal, go }) {
  const match = newMatch("from", black, white);
  const asked = { black, white, seed: match.seed, start, now: Date.now() };
  const game = await engine.call("reversi.new_game", asked);
  signal.throwIfAborted();
  await keepLoaded(match, game);
  go(linkTo(match));
}

/** @type {NonNullable<import("../../types").GameScreens["adopt"]>} */
export async function adopt(level, saved, name, signal) {
  const game = await engine.call("reversi.linked_game", { level, saved, now: Date.now() });
  signal.throwIfAborted();
  if (!game) return undefined;
  // From the link's own hash, so that opening it again carries on with the same game.
  const seed = Number.parseInt(name.slice(-8), 16) % 1e6;
  const match = { ...newMatch("from", game.black, game.white), seed };
  await keepLoaded(match, { level, saved: game.saved });
  return linkTo(match);
}

/**
 * @param {Match} match
 * @returns {Promise<Level>}
 */
export async function levelOf(match) {
  const { kind, black, white, seed } = match;
  const name = placeOf(match);
  return madeLevel("reversi", name, async () => {
    const source =
      kind === "game"
        ? (await engine.call("reversi.new_game", { black, white, seed })).level
        : (await readMade(`reversi/${name}`)).source;
    if (!source) throw new Refusal({ key: "missing.text" });
    return source;
  });
}

/** @param {Position | undefined} position */
const pictureOf = (position) =>
  /** @type {import("../../generated/reversi").Picture | undefined} */ (position?.scene.picture);

/** @param {Position | undefined} position */
function sideToMove(position) {
  const side = pictureOf(position)?.toMove;
  return side ? COLOURS[side] : undefined;
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Match} match
 * @param {Level} level
 */
function matchScreen(host, game, match, level) {
  const rival = rivalIn(match);
  const players = [match.black, match.white];
  const watching = level.mode === "watched";
  /** @type {string | undefined} the endings as last seen */
  let noted;

  /** @param {Position | undefined} position */
  function turn(position) {
    const side = sideToMove(position);
    if (!side) return t("reversi.turn.over");
    const values = { side: t(`reversi.side.${side}`), name: nameOf(match[side]) };
    if (match[side] !== HUMAN) return t("reversi.turn.rival", values);
    return t(rival ? "reversi.turn.yours" : "reversi.turn.side", values);
  }

  const learner = async () => (players.includes("learner") ? readLearner() : null);

  const own = new Map(players.filter(isOwn).map((id) => [id, new OwnPlayer(host.signal)]));

  /**
   * The move of a player's own rival, if it is to move or is playing the person who is.
   * @param {PlayController["session"]} session
   */
  async function askOwn(session) {
    const side = sideToMove(session.position);
    const id = side && (match[side] === HUMAN ? rival : match[side]);
    const player = id && own.get(id);
    if (!player) return undefined;
    return player.moveAsStored(id, await session.ask("reversi.open_position", {}), match.seed);
  }

  /**
   * Also on opening, since a page may have closed just as its game ended.
   * @param {Position} position
   * @param {PlayController} controller
   */
  async function recordEnding(position, controller) {
    const { ended, otherEndings, status, events } = position;
    if (status !== "playing") for (const player of own.values()) player.end();
    const endings = String([ended, otherEndings]);
    // A position that comes from another tab has no events, and that tab notes it.
    const isOurs = noted === undefined || events.length > 0;
    const isDue = isOurs && endings !== noted && (ended || otherEndings.length);
    noted = endings;
    if (!isDue) return;
    if (status !== "playing") changeSettings({ last: "reversi" });
    const { isNew, written } = await noteResult(match, position);
    // A game that was loaded with its ending is not one that Learner played.
    const wasPlayed = status !== "playing" && (match.kind === "game" || events.length > 0);
    const learnt = isNew && wasPlayed && rival === "learner" ? learnFrom(controller.session) : true;
    const stored = await Promise.all([written, learnt]);
    if (stored.includes(false)) throw new Refusal({ key: "save.unavailable" });
  }

  /** @param {PlayController} controller */
  function caption({ session: { position }, replies }) {
    const side = sideToMove(position);
    const speaking = rival ? (match.black === rival ? "black" : "white") : watching && side;
    const speaker = speaking ? match[speaking] : undefined;
    const mood = (speaking && pictureOf(position)?.[`${speaking}Mood`]) || "calm";
    const portrait = speaker ? face(faceOf(speaker), mood) : nothing;
    const line =
      speaker &&
      html`<q>${t(`reversi.rival.${family(speaker)}.${mood === "calm" ? "line" : mood}`)}</q>`;
    const note = position?.scene.note ? stressed(position.scene.note) : undefined;
    if (position && !side) {
      const ending = position.status === "won" ? "reversi.beaten" : `event.${position.status}`;
      const score = say({ ...position.scene.note, key: "reversi.final_score" });
      const verdict = rival
        ? html`<b>${t(ending, { name: nameOf(rival) })}</b> <small>${score}</small>`
        : note;
      return html`<p class="speech">${portrait}<span>${verdict} <small class="last-words">${line}</small></span></p>
        <a class="pill primary next review" href="${linkTo(match)}/review">${t("reversi.review")}</a>`;
    }
    const thinking = position?.waiting && !replies.paused && mood !== "stung" && speaker;
    const words = note ?? (thinking ? t("reversi.thinking", { name: nameOf(speaker) }) : line);
    return html`<p class="speech">${portrait}<span>${words ?? t("reversi.goal")}</span></p>`;
  }

  /** @param {PlayController} controller */
  function buttons(controller) {
    const { session, replies } = controller;
    if (controller.buttons.length && !watching) return gameButtons(controller);

    /** @param {"transcript" | "position"} form */
    const copying = (form) => () => {
      const text = session.ask("reversi.export", {}).then((forms) => forms[form] || forms.position);
      copy(text, "reversi.copied").catch(controller.fail);
    };

    const rematch = () => host.redirect(linkTo(newMatch("game", match.black, match.white)));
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
    title: () => titleOf(match),
    subtitle: (position) => (position ? turn(position) : t("reversi.name")),
    next: { href: "#/reversi", label: "play.next" },
    seen(position, controller) {
      // Otherwise the rivals would play again at once what was taken back.
      const stepped = ["event.undone", "event.redone"].includes(position.events[0]?.key);
      if (watching && stepped) controller.replies.pause();
      recordEnding(position, controller).catch(controller.fail);
    },
    behaviour: {
      reply: async ({ session }, signal) =>
        (await askOwn(session))?.move ??
        session.run("reversi.reply", { learner: await learner() }, { signal }),
      xray: async ({ session, switches }, signal) =>
        (await askOwn(session))?.steps ??
        session.run("reversi.thinking", { learner: await learner(), switches }, { signal }),
      hint: ({ session }, signal) => session.run("reversi.advice", {}, { signal }),
      caption,
      buttons,
    },
  });
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Match} match
 * @returns {Screen}
 */
export function openMatch(host, game, match) {
  return workingScreen(
    host,
    { title: () => titleOf(match), back: "#/reversi", game: game.id },
    async () => {
      const [level] = await Promise.all([levelOf(match), readOwnRivals()]);
      return (next) => matchScreen(next, game, match, level);
    },
  );
}

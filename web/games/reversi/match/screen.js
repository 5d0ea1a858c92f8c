// A match on the shared play screen, with the rival's face and words in its caption.

import { html, nothing } from "lit-html";
import { say, stressed, t } from "../../../locales/words.js";
import { gameButtons } from "../../../screens/play/buttons.js";
import { playScreen } from "../../../screens/play/screen.js";
import { controlButton } from "../../../ui/parts.js";
import { copy } from "../../../ui/share.js";
import { workingScreen } from "../../../ui/working.js";
import { face } from "../faces.js";
import { OwnPlayer } from "../own/player.js";
import {
  COLOURS,
  faceOf,
  family,
  HUMAN,
  isOwn,
  nameOf,
  readOwnRivals,
  rivalIn,
  titleOf,
} from "../players.js";
import { readLearner } from "../rivals/learner.js";
import { linkTo, newMatch, placeOf } from "./address.js";
import { endingRecorder } from "./endings.js";
import { levelOf } from "./level.js";

/** @import { Game, Host, Level, Position, Screen } from "../../../types" */
/** @import { PlayController } from "../../../screens/play/controller.js" */
/** @import { Match } from "./address.js" */

/** @param {Position | undefined} position */
const pictureOf = (position) =>
  /** @type {import("../../../generated/reversi").Picture | undefined} */ (position?.scene.picture);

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
  const recordEnding = endingRecorder(placeOf(match));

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
   * Return the reply of a player's own rival to the open position, if it is the rival to ask.
   * @param {PlayController["session"]} session
   */
  async function askOwn(session) {
    if (!own.size) return undefined;
    const { rival: id, position } = await session.ask("reversi.open_position", {});
    return id ? own.get(id)?.moveAsStored(id, position, match.seed) : undefined;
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
    if (session.position && !sideToMove(session.position)) {
      const rematch = () => host.redirect(linkTo(newMatch("game", match.black, match.white)));
      return [controlButton("restart", t("reversi.new_game"), rematch)];
    }
    if (!watching) return [];
    const toggle = replies.paused
      ? controlButton("play", t("reversi.resume"), () => replies.resume())
      : controlButton("pause", t("xray.pause"), () => replies.pause());
    return [toggle, controlButton("step", t("reversi.step"), () => replies.step())];
  }

  /** @type {import("../../../screens/play/options.js").Behaviour["menu"]} */
  const menu = ({ session, fail }) =>
    /** @type {const} */ (["transcript", "position"]).map((form) => ({
      icon: "copy",
      label: `reversi.copy.${form}`,
      action() {
        const text = session.ask("reversi.export", {}).then((all) => all[form] || all.position);
        copy(text, "reversi.copied").catch(fail);
      },
    }));

  return playScreen(host, {
    game,
    level,
    title: () => titleOf(match),
    subtitle: (position) => (position ? turn(position) : t("reversi.name")),
    next: { href: "#/reversi", label: "play.next" },
    seen(position, controller) {
      // Undo and Redo pause a watched game, or the rivals would at once play on from there.
      const stepped = ["event.undone", "event.redone"].includes(position.events[0]?.key);
      if (watching && stepped) controller.replies.pause();
      if (position.status !== "playing") for (const player of own.values()) player.end();
      recordEnding(position, controller.session).catch(controller.fail);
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
      menu,
    },
  });
}

/** @type {(host: Host, game: Game, match: Match) => Screen} */
export function openMatch(host, game, match) {
  const where = { title: () => titleOf(match), back: "#/reversi", game: game.id };
  return workingScreen(host, where, async () => {
    const [level] = await Promise.all([levelOf(match), readOwnRivals()]);
    return (next) => matchScreen(next, game, match, level);
  });
}

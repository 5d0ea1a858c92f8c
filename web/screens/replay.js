// The replay screen plays back a sequence of moves, with a slider, and lets the viewer take over.

import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { Board, prefersReducedMotion } from "../board/board.js";
import { extent } from "../board/layout.js";
import { explain } from "../engine/errors.js";
import { say, t } from "../locales/words.js";
import { announce } from "../ui/announce.js";
import { header, iconButton, notice, shareButton } from "../ui/parts.js";
import { scrubber } from "../ui/scrubber.js";
import { linkContent, share } from "../ui/share.js";
import { playEvents } from "../ui/sound/sound.js";
import { chips, sentences } from "./play/panel.js";
import { Session } from "./play/session.js";

/** @import { Game, Host, Level, Message, Screen } from "../types" */

const STEP_MS = 700;

/**
 * @typedef {object} ReplayOptions
 * @property {Game} game
 * @property {Level} level
 * @property {() => string} title
 * @property {() => string} subtitle
 * @property {string} back
 * @property {string} save the moves and the step to open at. At step 0, playback starts.
 * @property {string} [link] the link that opened the replay, for the Share button
 * @property {Message} [why] a caption for step 0, which says what the moves demonstrate
 * @property {(session: Session, host: Host) => unknown} takeOver
 */

/**
 * @param {Host} host
 * @param {ReplayOptions} showing
 * @returns {Screen}
 */
export function replayScreen(host, showing) {
  const { game, level, title, subtitle, back, save, link, why, takeOver } = showing;
  const view = views[game.id];
  const [across, down] = extent(level.scene);
  /** @type {Message | undefined} */
  let warning;
  /** The step that was requested last. The board jumps to it, skipping any requested in between. */
  let wanted = 0;
  let timer = 0;

  const session = new Session(undefined, level.source, {
    changed() {},
    warn() {},
    signal: host.signal,
  });
  const last = () => session.position?.steps ?? 0;
  const swipe = (/** @type {number} */ heading) => heading % 2 && step(heading - 2);
  const board = new Board(view, level.scene, { point() {}, press() {}, swipe }, host.signal);

  /** @param {unknown} error */
  function fail(error) {
    if (host.signal.aborted) return;
    warning = explain(error);
    pause();
  }

  /** @param {() => unknown} job */
  const enqueue = (job) => session.edit(job).catch(fail);

  enqueue(async () => {
    await session.open(save);
    wanted = session.position?.step ?? 0;
    if (wanted === 0 && !host.signal.aborted && !prefersReducedMotion()) play();
    host.update();
  });

  /** @returns {Message[]} */
  function told() {
    const { events = [], scene, step: at } = session.position ?? {};
    if (!at) return [why ?? { key: "replay.start" }];
    const news = events.filter(({ aside }) => !aside);
    const end = at === last() ? [scene?.note ?? { key: "replay.end" }] : [];
    return events.length ? (news.length ? news : events).slice(0, 2) : end;
  }

  /** @param {number} to */
  function seek(to, aloud = false) {
    wanted = Math.max(0, Math.min(last(), to));
    async function catchUp() {
      const from = session.position?.step;
      if (from === undefined || from === wanted || host.signal.aborted) return;
      await session.act("play.seek", { to: wanted });
      warning = undefined;
      const { events = [], step: at } = session.position ?? {};
      if (at === from + 1) {
        board.animate(events);
        playEvents(view.sound, events, (session.position ?? level).scene);
      }
      if (aloud) announce(told());
      host.update();
    }
    enqueue(catchUp);
  }

  /** @param {number} by */
  function step(by) {
    pause();
    seek(wanted + by, true);
  }

  function play() {
    if (wanted === last()) seek(0);
    timer = window.setTimeout(() => {
      seek(wanted + 1);
      if (wanted < last()) play();
      else pause();
    }, STEP_MS);
    host.update();
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    host.update();
  }

  /** @param {number} from */
  function playFrom(from) {
    pause();
    seek(from);
    enqueue(async () => {
      // If the game is over at this step, undo the last move so that there is something to play.
      if (session.position?.status !== "playing") await session.act("play.undo", {});
      await takeOver(session, host);
    });
  }

  host.signal.addEventListener("abort", pause);

  function stepper() {
    const name = timer ? "pause" : "play";
    return scrubber({
      index: wanted,
      last: last(),
      text: told().map(say).join(" "),
      seek: (to) => step(to - wanted),
      lead: iconButton(name, t(`xray.${name}`), timer ? pause : play),
    });
  }

  return {
    game: game.id,
    chapter: 0,
    title,
    waiting: () => !session.position && !warning,
    position: () => session.position,
    render: () => html`<div class="play in-play replay" style="--shape: ${across / down}">
      ${header({ back, title: title(), subtitle: subtitle(), tools: [chips(game.id, level, session.position), link && shareButton(() => share(linkContent(link)))] })}
      <div class="stage">${board.element}</div>
      <div class="panel">
        <div class="under-board with-stepper ${warning ? "with-notice" : ""}">
          <div class="caption"><p>${sentences(told())}</p></div>
          ${session.position ? stepper() : nothing} ${notice(warning)}
        </div>
        <div class="choices">
          <button class="pill ${wanted === last() ? "primary" : ""}" @click=${() => playFrom(0)}>${t("replay.from_start")}</button>
          <button class="pill ${wanted === last() ? "" : "primary"}" @click=${() => playFrom(wanted)}>${t("replay.take_over")}</button>
        </div>
      </div>
    </div>`,
    rendered() {
      const { scene } = session.position ?? level;
      board.show({ scene, won: session.position?.status === "won", named: true });
      board.cells.describe(scene, new Set());
    },
  };
}

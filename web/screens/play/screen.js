// The play screen of every game.
import { html, nothing } from "lit-html";
import { extent } from "../../board/layout.js";
import { engine, explain } from "../../engine/client.js";
import { t } from "../../locales/words.js";
import { changeSettings, settings } from "../../store/settings.js";
import { header, iconButton, levelLink, levelTitle, notice } from "../parts.js";
import { rulesButton, rulesSheet } from "../rules-sheet.js";
import { prepareToShare, shareLevel } from "../share.js";
import { closeSheet } from "../sheet.js";
import { watchName } from "../watch-progress.js";
import { remix } from "../workshop/draft.js";
import { Focus, releaseFocus } from "./focus.js";
import { boardNote, caption, chips, controls, gameButtons } from "./panel.js";
import { replayStatus } from "./replay-status.js";
import { Table } from "./table.js";

/** @import { Game, Hint, Host, Level, Position, Screen, XrayStep } from "../../types" */
/** @import { Session } from "./session.js" */

/**
 * A level, how it is announced, and what follows it.
 * @typedef {object} Billing
 * @property {Game} game
 * @property {Level} level
 * @property {() => string} title
 * @property {(position?: Position) => string} subtitle
 * @property {{href: string, label: string}} next
 * @property {string} [back] where Back leads, if not to the game's levels
 * @property {(position: Position) => void} [seen] told of each position, the first too
 * @property {(position: Position) => unknown} [encore] what to offer beside Next after a win
 * @property {string} [opening] a save to begin from, if the level has none of its own
 * @property {boolean} [afresh] begin from `opening` even so, with the other save under Undo
 * @property {"visit" | "test"} [stay] a visit is not offered on the home screen, and a test is not
 *   even saved
 * @property {Match} [match]
 */

/**
 * What makes a level an open game against an opponent, with no par and no stars.
 * @typedef {object} Match
 * @property {(session: Session, signal: AbortSignal) => Promise<string>} think
 * @property {(session: Session, signal: AbortSignal) => Promise<Hint>} hint
 * @property {(session: Session, signal: AbortSignal) => Promise<XrayStep[]>} xray
 * @property {(session: Session) => void} changed
 * @property {(table: Table) => unknown} caption
 * @property {(table: Table) => unknown} buttons
 */

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Level} level
 */
export function shippedLevelScreen(host, game, level) {
  const number = game.levels.indexOf(level) + 1;
  const following = game.levels.at(number);
  const place = { number, levels: game.levels.length };
  return playScreen(host, {
    game,
    level,
    title: () => levelTitle(level),
    subtitle: () => t("play.place", { game: t(`${game.id}.name`), ...place }),
    next: { href: following ? levelLink(game, following) : `#/${game.id}`, label: "play.next" },
  });
}

/**
 * @param {Host} host
 * @param {Billing} billing
 * @returns {Screen}
 */
export function playScreen(host, billing) {
  const { game, level, match } = billing;
  const table = new Table(host, billing);
  const { session } = table;
  const focus = new Focus(table, Boolean(match));
  const [across, down] = extent(level.scene);
  const givenName = watchName(host, `save/${game.id}/${level.name}`);
  const title = () => givenName.value || billing.title();
  if (!billing.stay) changeSettings({ last: `${game.id}/${level.name}` });

  function muteButton() {
    const { sound } = settings;
    return iconButton(sound ? "sound" : "muted", t(sound ? "play.mute" : "play.unmute"), () => {
      changeSettings({ sound: !sound });
      host.update();
    });
  }

  const shareButton = () => iconButton("share", t("share"), table.commands.share);

  function levelButtons() {
    /** @type {(key: string, work: () => Promise<unknown>) => unknown} */
    const button = (key, work) => {
      function press() {
        closeSheet("rules");
        work().catch((error) => table.warn(explain(error)));
      }
      return html`<button class="pill" @click=${press}>${t(key)}</button>`;
    };
    const remixable = game.editable && billing.stay !== "test";
    return [
      button("share.level", () => shareLevel(level.source)),
      remixable ? button("workshop.remix", () => remix(level.source)) : nothing,
    ];
  }

  return {
    game: game.id,
    title,
    waiting: () => !session.position,
    position: () => session.position,
    render() {
      focus.beforeRedraw();
      // Until Python has replayed a save, the board on show is not the one in play.
      const asleep =
        session.resuming && (engine.state !== "ready" || session.replayed !== undefined);
      return html`<div class="play" style="--shape: ${across / down}" @click=${releaseFocus}>
        ${header({
          back: billing.back ?? `#/${game.id}`,
          title: title(),
          subtitle: billing.subtitle(session.position),
          tools: [muteButton(), shareButton(), rulesButton()],
        })}
        <div class="facts">${chips(game.id, level, table.position, !match)} ${notice(table.warning, () => table.warn(undefined))}</div>
        <div class="stage" ?inert=${asleep}>${table.board.element} ${boardNote(table)}</div>
        <div class="panel">
          <div class="caption ${billing.encore && session.position?.status === "won" ? "with-extra" : ""}">${replayStatus(session) ?? caption(table, billing)}</div>
          ${table.xray.stepper() ?? nothing} ${match?.buttons(table) ?? gameButtons(table, game.id)}
          ${controls(table, !match)}
        </div>
        ${rulesSheet(game, level, match ? nothing : levelButtons())}
      </div>`;
    },
    rendered() {
      table.syncBoard();
      focus.afterRedraw();
      if (session.position && !match) prepareToShare(level.source);
    },
  };
}

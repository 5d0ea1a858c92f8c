// The screen for making a rival: its name and face, its sliders or its code, and its games.

import { html, nothing } from "lit-html";
import { thumbnail } from "../../../board/thumbnail.js";
import { engine } from "../../../engine/client.js";
import { Refusal } from "../../../engine/errors.js";
import { COSMETIC_SETTINGS } from "../../../generated/reversi";
import { say, stressed, t } from "../../../locales/words.js";
import { CodeEditor } from "../../../ui/code/editor.js";
import { changedView, outputView, problemView, runningView } from "../../../ui/code/report.js";
import { download } from "../../../ui/files.js";
import { header, iconButton, notice, radioPills, shareButton } from "../../../ui/parts.js";
import { linkContent, share } from "../../../ui/share.js";
import { workingScreen } from "../../../ui/working.js";
import { linkTo, newMatch } from "../match/address.js";
import { nameOf, RIVALS, rivalIn } from "../players.js";
import { watchResults } from "../rivals/results.js";
import { continueLinks, recordText, sideChooser } from "../rivals/screen.js";
import { identity, sliders } from "./fields.js";
import { addressOf, newRivalId, StoredRival } from "./stored.js";
import { rosterTable } from "./table.js";
import { Trials } from "./trials.js";

/** @import { Host, Screen } from "../../../types" */

const BOARD_NAMES = ["moves", "flips", "after", "terms", "rows", "lead", "note", "random"];

/**
 * @param {Trials} trials
 * @param {string} now the code that the rival now plays by
 * @param {CodeEditor | undefined} editor
 */
function runView({ run, player }, now, editor) {
  if (!run) return nothing;
  const { status, isTable, turn, problem, ending, output, source } = run;
  if (status === "running") return isTable ? nothing : runningView(player.sandbox);
  const isShown = turn && (problem || ending || (status === "passed" && !isTable));
  return html`${isShown ? changedView(source, now) : nothing}
    ${ending ? html`<p class="fault">${say(ending)}</p>` : nothing} ${problemView(problem, source, editor)}
    ${status === "passed" && !isTable && turn?.outcome ? html`<p>${stressed(turn.outcome)}</p>` : nothing}
    ${isShown ? html`<div class="last-position">${thumbnail("reversi", turn.scene)}</div>` : nothing}
    ${outputView(output)}`;
}

/**
 * @param {Host} host
 * @param {StoredRival} stored
 * @returns {Screen}
 */
function makerScreen(host, stored) {
  const { id } = stored;
  const trials = new Trials(host, stored);
  stored.follow(host, () => trials.stop());
  const known = watchResults(host);
  /** @type {CodeEditor | undefined} */
  let editor;
  /** @type {unknown} the problem whose line was last marked in the editor */
  let marked;
  const side = sideChooser(host);
  let opponent = "theory";
  /** Whether the player has asked for a game with a link's code that has not been run yet. */
  let isRunWanted = false;
  const title = () => stored.rival.name || t("reversi.rival.own");
  const code = () => stored.field("code", stored.rival.code);

  /** Give a new rival its own address. This waits for its first change, since that stores it. */
  function takeAddress() {
    if (location.hash !== addressOf(id)) history.replaceState(history.state, "", addressOf(id));
  }

  /** @param {string} setting */
  function beforeEdit(setting) {
    takeAddress();
    if (!COSMETIC_SETTINGS.includes(setting)) trials.stop();
  }

  /** @type {import("./fields.js").Editing} */
  const editing = {
    stored,
    change(setting, text) {
      beforeEdit(setting);
      return stored.change(setting, text);
    },
    type(setting, text) {
      beforeEdit(setting);
      return stored.type(setting, text);
    },
  };

  /**
   * Store the rival and call `play`, unless its code came from a link and has not been run.
   * @param {() => unknown} play
   */
  async function whenAllowed(play) {
    takeAddress();
    await stored.settle();
    isRunWanted = stored.shown.needsRun;
    if (!isRunWanted) play();
    host.update();
  }

  function dismiss() {
    isRunWanted = false;
    stored.warn(undefined);
  }

  function codePanel() {
    const tryOut = () => trials.tryOut(code());
    editor ??= new CodeEditor(host, code(), {
      edited: (text) => editing.type("code", text),
      run: tryOut,
      focused: () => trials.player.spare.prepare(),
    });
    const again = iconButton("restart", t("reversi.own.from_sliders"), () =>
      editing.change("slider_code"),
    );
    const fact = (/** @type {string} */ name) =>
      html`<li>${stressed({ key: `reversi.own.board.${name}` })}</li>`;
    return html`${stored.rival.fromLink ? html`<p class="from-link">${t("code.from_link")}</p>` : nothing}
      ${editor.render(again)}
      <button class="pill primary" aria-disabled=${trials.isRunning} @click=${tryOut}>${t("code.run")}</button>
      ${trials.isRunning && !trials.run?.isTable ? html`<button class="pill" @click=${() => trials.stop()}>${t("code.stop")}</button>` : nothing}
      ${trials.run?.isTable ? nothing : runView(trials, code(), editor)}
      <details><summary>${t("reversi.own.board")}</summary><ul>${BOARD_NAMES.map(fact)}</ul></details>`;
  }

  function playPanel() {
    /** @param {Event} event */
    const chooseOpponent = ({ target }) => {
      opponent = /** @type {HTMLSelectElement} */ (target).value;
    };
    const watchGame = () => host.go(linkTo(newMatch("game", id, opponent)));
    const others = [...RIVALS, ...known.value.own.filter((each) => each !== id)];
    return html`${side.render()}
      <button class="pill ${stored.rival.usesCode ? "" : "primary"}" @click=${() => whenAllowed(() => side.play(id))}>${t("reversi.new_game")}</button>
      <p class="aside">${recordText(known.value.against((each) => each === id))}</p>
      ${continueLinks(known.value.matches((match) => rivalIn(match) === id))}
      <div class="watch-it">
        <label class="field">${t("reversi.own.against")}
          <select @change=${chooseOpponent}>
            ${others.map((each) => html`<option value=${each} ?selected=${each === opponent}>${nameOf(each)}</option>`)}
          </select>
        </label>
        <button class="pill" @click=${() => whenAllowed(watchGame)}>${t("reversi.own.watch")}</button>
      </div>`;
  }

  function shareRival() {
    const link = engine.call("reversi.link_to_rival", { entry: stored.shown.entry });
    share(link.then(linkContent)).catch(stored.fail);
  }

  return {
    game: "reversi",
    title,
    waiting: () => stored.rival.usesCode && (editor?.isLoading ?? true),
    result: () => trials.run?.status,
    render() {
      const { usesCode } = stored.rival;
      const ways = ["sliders", "code"].map((way) => [way, t(`reversi.own.way.${way}`)]);
      const tools = [
        iconButton("download", t("reversi.own.save"), () =>
          download("rival.py", stored.shown.source),
        ),
        shareButton(shareRival),
      ];
      const table = rosterTable(stored, trials, {
        play: () => whenAllowed(() => trials.playRoster()),
        goBack: (index) => editing.change("earlier", String(index)),
        trouble: trials.run?.isTable ? runView(trials, stored.shown.source, editor) : nothing,
      });
      isRunWanted &&= stored.shown.needsRun;
      const warning = isRunWanted ? { key: "code.run_first" } : stored.warning;
      return html`<div class="page rival-page maker">
        ${header({ back: "#/reversi", title: title(), subtitle: t("reversi.name"), tools })}
        <div class="columns">
          <div>
            ${identity(editing)}
            ${radioPills(t("reversi.own.way"), ways, usesCode ? "code" : "sliders", (way) => editing.change("way", way))}
            ${usesCode ? codePanel() : sliders(editing)}
          </div>
          <div>${playPanel()} ${table}</div>
        </div>
        ${warning || stored.trouble ? html`<div class="dock">${notice(stored.trouble)} ${notice(warning, dismiss)}</div>` : nothing}
      </div>`;
    },
    rendered() {
      if (!editor || !stored.rival.usesCode) return;
      editor.text = code();
      const problem = trials.run?.problem;
      if (problem !== marked) editor.mark(problem?.frames.at(-1)?.[0] ?? 0);
      marked = problem;
    },
  };
}

/**
 * @param {Host} host
 * @param {string} [id] is left out for a new rival
 * @returns {Screen}
 */
export function openOwnRival(host, id) {
  const place = { title: () => t("reversi.rival.own"), back: "#/reversi", game: "reversi" };
  return workingScreen(host, place, async () => {
    const stored = new StoredRival(id ?? newRivalId());
    const isStored = await stored.open();
    if (id && !isStored) throw new Refusal(stored.trouble ?? { key: "reversi.own.not_stored" });
    return (next) => makerScreen(next, stored);
  });
}

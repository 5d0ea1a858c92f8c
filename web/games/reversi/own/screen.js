// Making a rival: its name and face, its sliders or its code, and the ways to try it.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { thumbnail } from "../../../board/thumbnail.js";
import { engine } from "../../../engine/client.js";
import { COLOURS, LONGEST_NAME, LOOKS, SLIDERS } from "../../../generated/reversi";
import { say, stressed, t } from "../../../locales/words.js";
import { CodeEditor } from "../../../ui/code/editor.js";
import { changedView, outputView, problemView, runningView } from "../../../ui/code/report.js";
import { download } from "../../../ui/files.js";
import { header, iconButton, notice, radioPills, shareButton } from "../../../ui/parts.js";
import { linkContent, share } from "../../../ui/share.js";
import { watch } from "../../../ui/watch.js";
import { workingScreen } from "../../../ui/working.js";
import { face } from "../faces.js";
import { HUMAN, linkTo, nameOf, newMatch, RIVALS, rivalIn } from "../players.js";
import { Results } from "../results.js";
import { continueLinks, recordText } from "../rival.js";
import { newRivalId, RivalInHand } from "./rival.js";
import { rosterTable } from "./table.js";

/** @import { Host, Screen } from "../../../types" */

const BOARD_NAMES = ["moves", "flips", "after", "terms", "rows", "lead", "note", "random"];

/** @param {RivalInHand} inHand */
function identity(inHand) {
  const { name, face: chosen } = inHand.rival;
  const [look, colour] = chosen.split("-");
  /** @type {(part: string, value: string, made: string) => unknown} */
  const option = (
    part,
    value,
    made,
  ) => html`<label class="radio ${made === chosen ? "chosen" : ""}">
    <input type="radio" name=${part} aria-label=${t(`reversi.own.${value}`)} .checked=${made === chosen} @change=${() => inHand.change({ face: made })} />
    ${face(made)}
  </label>`;
  /** @type {(part: string, options: unknown[]) => unknown} */
  const group = (part, options) =>
    html`<div class="faces" role="radiogroup" aria-label=${t(`reversi.own.${part}`)}>${options}</div>`;
  /** @param {Event} event */
  const rename = ({ target }) =>
    inHand.change({ name: /** @type {HTMLInputElement} */ (target).value });
  return html`<div class="identity">
      ${face(chosen)}
      <label class="field">${t("reversi.own.name")}
        <input maxlength=${LONGEST_NAME} placeholder=${t("reversi.rival.own")} .value=${live(name)} @input=${rename} />
      </label>
    </div>
    ${group(
      "look",
      LOOKS.map((each) => option("look", each, `${each}-${colour}`)),
    )}
    ${group(
      "colour",
      COLOURS.map((each) => option("colour", each, `${look}-${each}`)),
    )}`;
}

/** @param {RivalInHand} inHand */
function sliders(inHand) {
  const set = inHand.rival.sliders;
  return Object.entries(SLIDERS).map(([name, { least, most }]) => {
    /** @param {Event} event */
    const move = ({ target }) =>
      inHand.change({
        sliders: { ...set, [name]: /** @type {HTMLInputElement} */ (target).valueAsNumber },
      });
    return html`<label class="slider">
      <span>${t(`reversi.own.slider.${name}`)}</span> <b aria-hidden="true">${set[name]}</b>
      <input type="range" min=${least} max=${most} .value=${live(String(set[name]))} @input=${move} />
    </label>`;
  });
}

/** @param {RivalInHand} inHand */
function runView({ run, player, rival }) {
  if (!run) return nothing;
  const { status, isTable, turn, problem, ending, output, source } = run;
  if (status === "running") return isTable ? nothing : runningView(player.sandbox);
  const lead = turn?.margin ?? 0;
  const outcome = lead > 0 ? "won" : lead < 0 ? "lost" : "drawn";
  const isShown = turn && (problem || ending || (status === "passed" && !isTable));
  return html`${isShown && rival.usesCode ? changedView(source, rival.code) : nothing}
    ${ending ? html`<p class="fault">${say(ending)}</p>` : nothing} ${problemView(problem, source)}
    ${status === "passed" && !isTable ? html`<p>${stressed({ key: `reversi.own.tried.${outcome}`, count: Math.abs(lead) })}</p>` : nothing}
    ${isShown ? html`<div class="last-position">${thumbnail("reversi", turn.scene)}</div>` : nothing}
    ${outputView(output)}`;
}

/**
 * @param {Host} host
 * @param {string} id
 * @param {RivalInHand} inHand
 * @returns {Screen}
 */
function makerScreen(host, id, inHand) {
  const known = watch(host, new Results(), Results.read);
  /** @type {CodeEditor | undefined} */
  let editor;
  /** @type {unknown} the last one that was marked in the editor */
  let marked;
  let [side, opponent] = ["black", "theory"];
  const title = () => inHand.rival.name || t("reversi.rival.own");

  async function codeFromSliders() {
    const code = await inHand.sliderCode();
    if (code === inHand.rival.code) return;
    inHand.change({ code, mayRun: true }, true);
    inHand.warn({ key: "code.replaced" });
  }

  async function saveFile() {
    const { usesCode, code } = inHand.rival;
    download("rival.py", usesCode && code !== null ? code : await inHand.sliderCode());
  }

  function codePanel() {
    editor ??= new CodeEditor(host, inHand.rival.code ?? "", {
      edited: (code) => inHand.change({ code }),
      run: () => inHand.tryOut(),
      focused: () => inHand.player.sandbox.start().catch(() => {}),
    });
    const again = iconButton("restart", t("reversi.own.from_sliders"), () =>
      codeFromSliders().catch(inHand.fail),
    );
    const fact = (/** @type {string} */ name) =>
      html`<li>${stressed({ key: `reversi.own.board.${name}` })}</li>`;
    return html`${inHand.rival.mayRun ? nothing : html`<p class="from-link">${t("code.from_link")}</p>`}
      ${editor.render(again)}
      <button class="pill primary" aria-disabled=${inHand.isRunning} @click=${() => inHand.tryOut()}>${t("code.run")}</button>
      ${inHand.isRunning && !inHand.run?.isTable ? html`<button class="pill" @click=${() => inHand.stop()}>${t("code.stop")}</button>` : nothing}
      ${inHand.run?.isTable ? nothing : runView(inHand)}
      <details><summary>${t("reversi.own.board")}</summary><ul>${BOARD_NAMES.map(fact)}</ul></details>`;
  }

  /** @type {(black: string, white: string) => void} */
  function begin(black, white) {
    if (inHand.rival.usesCode && !inHand.rival.mayRun)
      return inHand.warn({ key: "reversi.own.not_run" });
    // A rival that nobody has changed is not stored yet.
    inHand.change({});
    location.hash = linkTo(newMatch("game", black, white));
  }

  function playPanel() {
    const sides = ["black", "white"].map((each) => [each, t(`reversi.side.${each}`)]);
    /** @param {string} chosen */
    const chooseSide = (chosen) => {
      side = chosen;
      host.update();
    };
    /** @param {Event} event */
    const chooseOpponent = ({ target }) => {
      opponent = /** @type {HTMLSelectElement} */ (target).value;
    };
    const others = [...RIVALS, ...known.value.own.filter((each) => each !== id)];
    return html`${radioPills(t("reversi.your_side"), sides, side, chooseSide)}
      <button class="pill ${inHand.rival.usesCode ? "" : "primary"}" @click=${() => (side === "black" ? begin(HUMAN, id) : begin(id, HUMAN))}>${t("reversi.new_game")}</button>
      <p class="aside">${recordText(known.value.against((each) => each === id))}</p>
      ${continueLinks(known.value.unfinished((match) => rivalIn(match) === id))}
      <div class="watch-it">
        <label class="field">${t("reversi.own.against")}
          <select @change=${chooseOpponent}>
            ${others.map((each) => html`<option value=${each} ?selected=${each === opponent}>${nameOf(each)}</option>`)}
          </select>
        </label>
        <button class="pill" @click=${() => begin(id, opponent)}>${t("reversi.own.watch")}</button>
      </div>`;
  }

  function shareRival() {
    const link = engine.call("reversi.link_to_rival", { entry: inHand.entry });
    share(link.then(linkContent)).catch(inHand.fail);
  }

  return {
    game: "reversi",
    title,
    waiting: () => inHand.rival.usesCode && (editor?.isLoading ?? true),
    result: () => inHand.run?.status,
    render() {
      const { usesCode } = inHand.rival;
      const ways = ["sliders", "code"].map((way) => [way, t(`reversi.own.way.${way}`)]);
      const tools = [
        iconButton("download", t("reversi.own.save"), () => saveFile().catch(inHand.fail)),
        shareButton(shareRival),
      ];
      return html`<div class="page rival-page maker">
        ${header({ back: "#/reversi", title: title(), subtitle: t("reversi.name"), tools })}
        <div class="columns">
          <div>
            ${identity(inHand)}
            ${radioPills(t("reversi.own.way"), ways, usesCode ? "code" : "sliders", (way) => inHand.switchTo(way === "code").catch(inHand.fail))}
            ${usesCode ? codePanel() : html`<p class="aside">${t("reversi.own.sliders.about")}</p><div class="sliders">${sliders(inHand)}</div>`}
          </div>
          <div>${playPanel()} ${rosterTable(inHand, inHand.run?.isTable ? runView(inHand) : nothing)}</div>
        </div>
        ${inHand.warning ? html`<div class="dock">${notice(inHand.warning, () => inHand.warn(undefined))}</div>` : nothing}
      </div>`;
    },
    rendered() {
      if (!editor) return;
      editor.text = inHand.rival.code ?? "";
      const problem = inHand.run?.problem;
      if (problem !== marked) editor.mark(problem?.frames.at(-1)?.[0] ?? 0);
      marked = problem;
    },
  };
}

/** @type {(host: Host, id?: string) => Screen} */
export function openOwnRival(host, id) {
  const place = { title: () => t("reversi.rival.own"), back: "#/reversi", game: "reversi" };
  return workingScreen(host, place, async () => {
    if (!id) return void host.redirect(`#/reversi/rival/${newRivalId()}`);
    const { record, rival } = await RivalInHand.read(id);
    return (next) => makerScreen(next, id, new RivalInHand(next, record, rival));
  });
}

// The pack editor's screen, where level drafts are gathered into a pack, put in order and shared.
import { html, nothing } from "lit-html";
import { engine, NEVER_CANCELLED } from "../../../engine/client.js";
import { localised, t } from "../../../locales/words.js";
import { announce } from "../../../ui/announce.js";
import { Attempts } from "../../../ui/attempts.js";
import { icon } from "../../../ui/icons.js";
import { controlButton, header, notice, radioPill, shareButton } from "../../../ui/parts.js";
import { share } from "../../../ui/share.js";
import { packContent, savePack } from "../../../ui/share-pack.js";
import { workingScreen } from "../../../ui/working.js";
import { EditedFile } from "../edited-file.js";
import { listenForUndo } from "../undo-keys.js";
import { summary, toneMark } from "../verdict.js";
import { PACK, PackDraft, packTitle } from "./pack-draft.js";
import { draftPicker } from "./picker.js";
import { packRows, wordsField } from "./rows.js";

/** @import { Host, Screen } from "../../../types" */

/** @type {(host: Host, id: string) => Screen} */
export const openPackEditor = (host, id) =>
  workingScreen(host, { title: () => t("workshop.title"), back: "#/workshop" }, async () => {
    const file = await new EditedFile(PACK, id).open();
    return (next) => editorScreen(next, new PackDraft(next, file));
  });

/**
 * Sum up the audits of a pack's levels: return the most urgent status among them, as a tone and a
 * message key, and how many levels have that status.
 * @param {PackDraft} draft
 * @returns {{tone: Parameters<typeof toneMark>[0], key: string, count: number}}
 */
function overall(draft) {
  const verdicts = draft.ids.map((id) => {
    const view = draft.levelView(id);
    if (!view) return draft.isGone(id) ? "bad" : "waiting";
    return draft.audit.reportOn(view)?.checks
      ? summary({ audit: draft.audit, view }).tone
      : "waiting";
  });
  for (const kind of /** @type {const} */ (["waiting", "bad", "flawed", "open"])) {
    const count = verdicts.filter((each) => each === kind).length;
    if (count)
      return { tone: kind === "waiting" ? "open" : kind, key: `pack.verdict.${kind}`, count };
  }
  return { tone: "good", key: "pack.verdict.good", count: verdicts.length };
}

/**
 * @param {Host} host
 * @param {PackDraft} draft
 * @returns {Screen}
 */
function editorScreen(host, draft) {
  const attempts = new Attempts(host);
  const rows = packRows(draft, host.update);
  const picker = draftPicker(host, draft, attempts);
  const title = () => packTitle(draft.view);
  listenForUndo(draft.file, host.signal);
  /** The text of the pack and its levels at the last render, kept to detect a change. */
  let drawn = "";

  const sharePack = () =>
    attempts.run(() => share(draft.files().then((files) => packContent(files, title()))));
  const saveFile = () => attempts.run(async () => savePack(await draft.files(), title()));
  const sort = () =>
    attempts.run(() => draft.sortByDifficulty().then(() => announce([{ key: "pack.sorted" }])));
  const play = () =>
    attempts.run(async () => {
      const files = await draft.files();
      host.go(await engine.run("pack.link_to_pack", { files }, NEVER_CANCELLED));
    });

  function dismiss() {
    attempts.failure = draft.file.refusal = draft.file.note = undefined;
    host.update();
  }

  /**
   * Clear a button's error message once the pack has changed, since the change may have fixed it.
   */
  function dropStaleFailure() {
    const now = JSON.stringify([
      draft.view.source,
      ...draft.ids.map((id) => draft.levelView(id)?.source),
    ]);
    if (now !== drawn) attempts.failure = undefined;
    drawn = now;
  }

  /**
   * For a pack opened from a file, return radio buttons that choose whether it is shared as a new
   * version of the original pack or as a separate one.
   */
  function identityChoice() {
    const { origin, isVersion } = draft.view;
    if (!origin) return nothing;
    const question = t("pack.origin", { title: localised(origin) || t("pack.untitled") });
    /** @type {(key: string, answer: boolean) => unknown} */
    const choice = (key, answer) =>
      radioPill("origin", t(key), answer === isVersion, () =>
        draft.file.edit((pack) =>
          engine.call("pack_draft.choose_identity", { pack, is_version: answer }),
        ),
      );
    return html`<div class="pack-origin" role="radiogroup" aria-label=${question}>
      <p>${question}</p>
      <div class="choices">${choice("pack.origin.separate", false)} ${choice("pack.origin.version", true)}</div>
    </div>`;
  }

  function verdictLine() {
    const { tone, key, count } = overall(draft);
    return html`<p class="overall ${tone}" aria-busy=${key === "pack.verdict.waiting"}>${toneMark(tone)} ${t(key, { count })}</p>`;
  }

  return {
    title: () => `${title()} · ${t("workshop.title")}`,
    render() {
      const { view, ids } = draft;
      dropStaleFailure();
      const isWaiting = attempts.busy && overall(draft).key === "pack.verdict.waiting";
      return html`<div class="page narrow pack-editor">
        ${header({ back: "#/workshop", title: title(), subtitle: t("pack.size", { count: ids.length }), tools: shareButton(sharePack) })}
        ${view.origin && ids.length ? html`<button class="pill primary" @click=${play}>${icon("play")} ${t("pack.origin.play")}</button>` : nothing}
        <div class="pack-words">
          ${wordsField(draft, "title", t("pack.field.title"), view.title)}
          ${wordsField(draft, "author", t("pack.field.author"), view.author)}
        </div>
        ${ids.length ? verdictLine() : html`<p class="aside">${t("pack.begin")}</p>`} ${rows()}
        <button class="pill ${ids.length ? "" : "primary"}" @click=${picker.open}>${icon("plus")} ${t("pack.add")}</button>
        ${wordsField(draft, "ending", t("pack.field.ending"), view.ending)}
        ${identityChoice()}
        <div class="pack-controls">
          ${notice(draft.file.trouble)}
          ${notice(attempts.failure ?? draft.file.refusal ?? draft.file.note, dismiss)}
          ${isWaiting ? html`<label class="loading">${t("pack.waiting")}<progress></progress></label>` : nothing}
          <div class="controls">
            ${controlButton("undo", t("play.undo"), () => draft.file.undoOrRedo(-1), draft.file.canUndo)}
            ${controlButton("redo", t("play.redo"), () => draft.file.undoOrRedo(1), draft.file.canRedo)}
            ${controlButton("sort", t("pack.sort"), sort, ids.length > 1)}
            ${controlButton("download", t("workshop.save"), saveFile, ids.length > 0)}
            ${controlButton("play", t("pack.play"), play, ids.length > 0)}
          </div>
        </div>
        ${picker.render()}
      </div>`;
    },
    rendered: () => void draft.audited(),
  };
}

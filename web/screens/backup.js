// The part of Settings that is about saves: export, import, and whether the browser will keep them.
import { html, nothing } from "lit-html";
import { announce } from "../announce.js";
import { engine, explain } from "../engine/client.js";
import { stressed, t } from "../locales/words.js";
import { checkSize, exportAll, importAll } from "../store/backup.js";
import { askToPersist, askToPersistNowAndThen, isPersistent } from "../store/persistence.js";
import { download } from "./files.js";
import { icon } from "./icons.js";
import { engineStatus, notice } from "./parts.js";

/** @import { Host, Message } from "../types" */

/** What an import can do with an entry, as `features/backup.py` counts it. */
const FATES = [
  ...["save_added", "save_merged", "draft_added", "kept_added", "kept_merged"],
  ...["learner_theirs", "learner_ours", "repaired", "clashed", "carried"],
];

function fileName() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return `masume-${parts.map((part) => String(part).padStart(2, "0")).join("-")}.json`;
}

/** @param {Host} host */
export function backupPanel(host) {
  /** @type {Message[]} */
  let report = [];
  /** @type {Message | undefined} */
  let warning;
  let importing = false;
  /** @type {"kept" | "not_kept" | "declined" | "unknown" | undefined} */
  let keeping;

  /** @param {"not_kept" | "declined"} otherwise */
  async function lookAtKeeping(otherwise) {
    const kept = await isPersistent();
    keeping = kept === undefined ? "unknown" : kept ? "kept" : otherwise;
    host.update();
  }

  async function ask() {
    await askToPersist();
    await lookAtKeeping("declined");
    announce([{ key: `backup.keeping.${keeping}` }]);
  }

  /** @param {Message[]} messages */
  function tell(messages) {
    report = messages;
    announce(messages);
    host.update();
  }

  async function save() {
    [report, warning] = [[], undefined];
    try {
      const [file, name] = [await exportAll(), fileName()];
      download(name, file);
      tell([{ key: "backup.exported", file: name }]);
      await checkSize(file);
    } catch (error) {
      warning = explain(error);
      host.update();
    }
  }

  /** @param {Event} event */
  async function load({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const file = input.files?.[0];
    // So that choosing the same file again is a change too.
    input.value = "";
    if (!file || importing) return;
    [report, warning, importing] = [[], undefined, true];
    host.update();
    try {
      const done = await importAll(file, host.signal);
      const fates = FATES.filter((fate) => done[fate]);
      const key = Object.keys(done).length ? "backup.imported" : "backup.nothing_new";
      if (done.unreadable) warning = { key: "backup.done.unreadable", count: done.unreadable };
      tell([{ key }, ...fates.map((fate) => ({ key: `backup.done.${fate}`, count: done[fate] }))]);
      askToPersistNowAndThen().then(() => lookAtKeeping("not_kept"));
    } catch (error) {
      if (host.signal.aborted) return;
      warning = { key: "backup.refused", file: file.name, cause: explain(error) };
    }
    importing = false;
    host.update();
  }

  const browse = () => importing || document.getElementById("backup-file")?.click();
  const working = () =>
    engine.state === "ready"
      ? html`<label class="loading">${t("backup.importing")}<progress></progress></label>`
      : engineStatus();
  const mayAsk = () => keeping === "not_kept" || keeping === "declined";

  lookAtKeeping("not_kept");
  return () => html`<section class="saves">
    <h2>${t("backup.title")}</h2>
    <div class="slab">
      <p>${t("settings.saves")} ${t("backup.about")}</p>
      <div class="choices">
        <button class="pill" @click=${save}>${icon("download")} ${t("backup.export")}</button>
        <button class="pill" aria-disabled=${importing} @click=${browse}>
          ${icon("upload")} ${t("backup.import")}
        </button>
      </div>
      <input id="backup-file" type="file" hidden @change=${load} />
      ${importing ? working() : nothing}
      ${report.length ? html`<ul class="report">${report.map((line) => html`<li>${stressed(line)}</li>`)}</ul>` : nothing}
      ${notice(warning)}
    </div>
    <div class="slab keeping">
      <p>${keeping ? stressed({ key: `backup.keeping.${keeping}` }) : nothing}</p>
      ${mayAsk() ? html`<button class="pill" @click=${ask}>${t("backup.keep")}</button>` : nothing}
    </div>
  </section>`;
}

// Runs an export or import of the saves, and shows its progress and result. The state is global, so
// an import carries on when the player leaves the screen.
import { html, nothing, render } from "lit-html";
import { engine } from "../../engine/client.js";
import { explain, Refusal } from "../../engine/errors.js";
import { ARCHIVE_BYTES } from "../../generated/frame";
import { stressed, t } from "../../locales/words.js";
import { today } from "../../model/dates.js";
import { exportAll, importAll } from "../../store/backup.js";
import { onChange } from "../../store/changes.js";
import { askToPersistNowAndThen } from "../../store/persistence.js";
import { changeSettings } from "../../store/settings.js";
import { announce } from "../announce.js";
import { download, filePicker, readUploads } from "../files.js";
import { receiveFiles, sentElsewhere } from "../open-files.js";
import { iconButton, notice } from "../parts.js";

/** @import { Host, Message } from "../../types" */

const FATES = ["added", "merged", "copied", "clashed", "newer", "repaired"];
/** Kinds of record that only accompany another one, and so are not counted as added or merged. */
const PARTS = ["made", "label"];

const KIND = "export";

/**
 * What the last export or import has to show. `share` is a running import's progress, from 0 to 1.
 * @type {{share?: number, report: Message[], warning?: Message}}
 */
let state = { report: [] };
/**
 * The open screen that shows the transfer's status, if any. With none, a floating card shows it.
 * @type {Host | undefined}
 */
let shownOn;
const floating = document.body.appendChild(document.createElement("div"));

/** @param {typeof state} next */
function show(next) {
  state = next;
  shownOn?.update();
  const isIdle = state.share === undefined;
  const dismiss = () => show({ report: [] });
  const card = html`<aside class="transfer" aria-label=${t("backup.title")}>
    <div>${status()}</div>
    ${isIdle ? iconButton("close", t("dismiss"), dismiss) : nothing}
  </aside>`;
  render(shownOn || (isIdle && !state.report.length && !state.warning) ? nothing : card, floating);
}

function status() {
  const { share, report, warning } = state;
  const percent = Math.floor(100 * (share ?? 0));
  const progress = html`<label class="loading">
    ${t("backup.importing", { percent })}<progress max="100" value=${percent}></progress>
  </label>`;
  const lines = html`<ul class="report">${report.map((line) => html`<li>${stressed(line)}</li>`)}</ul>`;
  return [
    share === undefined ? nothing : progress,
    report.length ? lines : nothing,
    notice(warning),
  ];
}

/** @param {Message} [warning] */
const isOfStorage = (warning) =>
  [warning, /** @type {Message | undefined} */ (warning?.cause)].some(
    (each) => each?.key === "backup.unavailable",
  );

/**
 * Make this screen the one that shows export and import status and takes dropped backup files,
 * until it is left. Return the function that renders the status.
 * @param {Host} host
 */
export function transferStatus(host) {
  shownOn = host;
  receiveFiles(host, KIND, importFiles);
  // A successful write shows that storage works again, so clear any warning that it is unavailable.
  onChange(
    ({ keys }) => keys && isOfStorage(state.warning) && show({ ...state, warning: undefined }),
    host.signal,
  );
  render(nothing, floating);
  host.signal.addEventListener("abort", () => {
    shownOn = undefined;
    show({ share: state.share, report: [] });
  });
  return status;
}

export const isImporting = () => state.share !== undefined;

export async function exportFile() {
  try {
    const [{ file, whole }, name] = [await exportAll(), `masume-${today()}.json`];
    download(name, file);
    const report = whole ? [{ key: "backup.exported", file: name }] : [];
    const warning = whole ? undefined : { key: "backup.partial", file: name };
    if (whole) changeSettings({ exportOffered: Date.now() });
    announce(report);
    show({ share: state.share, report, warning });
  } catch (error) {
    show({ share: state.share, report: [], warning: explain(error) });
  }
}

/**
 * @param {import("../../store/decide.js").Outcome[]} fates
 * @returns {typeof state}
 */
function reportOn(fates) {
  const report = [{ key: fates.length ? "backup.imported" : "backup.nothing_new" }];
  for (const fate of FATES) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const [, kind, met] of fates) {
      const isPart = PARTS.includes(kind) && ["added", "merged"].includes(fate);
      if (met === fate && !isPart) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
    for (const [kind, count] of counts) {
      const line = { key: `backup.done.${fate}`, things: { key: `record.${kind}`, count } };
      report.push(line);
    }
  }
  const count = fates.filter(([, , fate]) => fate === "unreadable").length;
  return { report, warning: count ? { key: "backup.done.unreadable", count } : undefined };
}

/** @param {BeforeUnloadEvent} event */
const askToStay = (event) => event.preventDefault();

/**
 * Import one backup file, and return what became of each entry. If the file is not UTF-8, as after
 * saving it in some editors, have the engine decode it first.
 * @param {File} file
 */
async function importOne(file) {
  const onProgress = (/** @type {number} */ share) => show({ share, report: [] });
  try {
    return await importAll(file, onProgress);
  } catch (error) {
    if (!(error instanceof Refusal && error.reason.key === "backup.not_utf8")) throw error;
    if (file.size > ARCHIVE_BYTES) throw error;
  }
  const [{ content }] = await readUploads([file]);
  const text = await engine.call("files.text_of", { content }).catch((error) => {
    // For a binary file, say that it is not a backup, which helps more than "not text".
    throw error.reason?.key === "file.not_text" ? new Refusal({ key: "backup.unreadable" }) : error;
  });
  return importAll(new Blob([text]), onProgress);
}

/** @param {File[]} files */
async function importFiles(files) {
  if (isImporting()) return;
  const [file] = files;
  show({ share: 0, report: [] });
  addEventListener("beforeunload", askToStay);
  try {
    if (await sentElsewhere(files, KIND, shownOn)) return show({ report: [] });
    if (files.length > 1) throw new Refusal({ key: "backup.one_file" });
    const done = reportOn(await importOne(file));
    announce(done.report);
    askToPersistNowAndThen();
    show(done);
  } catch (error) {
    show({
      report: [],
      warning: { key: "backup.refused", file: file.name, cause: explain(error) },
    });
  } finally {
    removeEventListener("beforeunload", askToStay);
  }
}

export const importButton = () =>
  filePicker(t("backup.import"), importFiles, { id: "backup-file", enabled: !isImporting() });

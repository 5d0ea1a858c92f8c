// The panel with Export and Import, which also says whether the browser will keep the saves.
import { html, nothing } from "lit-html";
import { stressed, t } from "../../locales/words.js";
import { askToPersist, isPersistent, isSafariTab } from "../../store/persistence.js";
import { announce } from "../announce.js";
import { icon } from "../icons.js";
import { engineStatus } from "../parts.js";
import { watch } from "../watch.js";
import { exportFile, importButton, isImporting, transferStatus } from "./transfer.js";

/** @param {import("../../types").Host} host */
export function backupPanel(host) {
  const status = transferStatus(host);
  const persistent = watch(host, undefined, isPersistent);
  let asked = false;

  function keeping() {
    if (isSafariTab()) return "safari";
    if (persistent.value === undefined) return "unknown";
    return persistent.value ? "kept" : asked ? "declined" : "not_kept";
  }

  async function ask() {
    await askToPersist();
    asked = true;
    await persistent.refresh();
    announce([{ key: `backup.keeping.${keeping()}` }]);
  }

  const mayAsk = () => ["not_kept", "declined"].includes(keeping());

  return () => html`<section class="saves">
    <h2>${t("backup.title")}</h2>
    <div class="slab">
      <p>${t("settings.saves")} ${t("backup.about")}</p>
      <div class="choices">
        <button class="pill" @click=${exportFile}>${icon("download")} ${t("backup.export")}</button>
        ${importButton()}
      </div>
      ${isImporting() ? engineStatus() : nothing} ${status()}
    </div>
    <div class="slab keeping">
      <p>${persistent.isRead ? stressed({ key: `backup.keeping.${keeping()}` }) : nothing}</p>
      ${mayAsk() ? html`<button class="pill" @click=${ask}>${t("backup.keep")}</button>` : nothing}
    </div>
  </section>`;
}

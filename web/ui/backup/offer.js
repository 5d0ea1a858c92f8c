// The home screen's backup prompt. It offers an export if the browser may delete the saves, and an
// import if the site is installed as an app and has no saves yet.
import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";
import { isInstalled, isPersistent, isSafariTab } from "../../store/persistence.js";
import { changeSettings, settings } from "../../store/settings.js";
import { watch } from "../watch.js";
import { exportFile, importButton, transferStatus } from "./transfer.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** An export is offered once the player has `wins` wins, and again after every `days` days. */
const SAFARI = { wins: 1, days: 5 };
const ELSEWHERE = { wins: 10, days: 30 };

/** @param {import("../../types").Host} host */
export function backupOffer(host) {
  const status = transferStatus(host);
  const persistent = watch(host, true, async () => Boolean(await isPersistent()));

  function notNow() {
    changeSettings({ exportOffered: Date.now() });
    host.update();
    document.querySelector("h1")?.focus({ preventScroll: true });
  }

  /** @param {import("../../model/progress.js").Progress} progress */
  function offer(progress) {
    if (isInstalled() && !progress.saves.size) {
      return html`<div class="slab offer"><p>${t("backup.offer.import")}</p>${importButton()}</div>`;
    }
    const { wins, days } = isSafariTab() ? SAFARI : ELSEWHERE;
    const isAtRisk = isSafariTab() || !persistent.value;
    const isDue = !(Math.abs(Date.now() - settings.exportOffered) < days * DAY_MS);
    if (!isAtRisk || !isDue || !progress.hasWon(wins)) return nothing;
    return html`<div class="slab offer">
      <p>${t(isSafariTab() ? "backup.offer.safari" : "backup.offer.export")}</p>
      <div class="choices">
        <button class="pill" @click=${exportFile}>${t("backup.export")}</button>
        <button class="pill" @click=${notNow}>${t("backup.offer.later")}</button>
      </div>
    </div>`;
  }

  /** @param {ReturnType<typeof import("../watch.js").watchProgress>} known */
  return (known) => [known.isRead ? offer(known.value) : nothing, status()];
}

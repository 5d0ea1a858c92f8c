// Renders a progress bar while a long save is replayed, with a button to start afresh instead.
import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";

/** @param {import("./session.js").Session} session */
export function replayStatus(session) {
  if (session.replayed === undefined) return undefined;
  const percent = Math.floor(100 * session.replayed);
  const wayOut = html`<span class="late">
    <button class="pill" @click=${() => session.startAfresh()}>${t("save.start_afresh")}</button>
  </span>`;
  return html`<label class="loading late">
      ${t("save.replaying", { percent })}<progress max="100" value=${percent}></progress>
    </label>
    ${session.position ? nothing : wayOut}`;
}

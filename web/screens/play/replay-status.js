// The progress of a long save's replay, and a way out of it.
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

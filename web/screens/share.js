// Passes a link or a line on: by the system's share sheet where there is one, else the clipboard.
import { html, render } from "lit-html";
import { announce } from "../announce.js";
import { engine } from "../engine/client.js";
import { t } from "../locales/words.js";
import { iconButton } from "./parts.js";

const TOAST_MS = 2600;

/**
 * @param {string} hash
 * @returns {string} the whole address of a screen of this site
 */
export const addressOf = (hash) => new URL(hash, location.href).href;

/**
 * @param {{text?: string, url: string}} parcel
 * @param {string} copied the key of what to say if it goes to the clipboard
 */
export async function share(parcel, copied = "share.copied") {
  const line = [parcel.text, parcel.url].filter(Boolean).join("\n");
  try {
    if (navigator.share) return await navigator.share(parcel);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(line);
    toast(copied);
  } catch {
    showToCopy(line);
  }
}

/** @param {string} level its file */
export const shareLevel = async (level) =>
  share({ url: addressOf(await engine.call("link.level", { level })) });

/** @param {string} key */
function toast(key) {
  const note = Object.assign(document.createElement("p"), { className: "toast" });
  note.textContent = t(key);
  note.setAttribute("aria-hidden", "true");
  document.body.append(note);
  announce([{ key }]);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * A page served without HTTPS has no clipboard.
 * @param {string} line
 */
function showToCopy(line) {
  const sheet = Object.assign(document.createElement("dialog"), { className: "sheet" });
  sheet.setAttribute("aria-label", t("share"));
  render(
    html`<div>
      <header><h2>${t("share")}</h2>${iconButton("close", t("close"), () => sheet.close())}</header>
      <label class="field">${t("share.by_hand")}<textarea readonly rows="4" .value=${line}></textarea></label>
    </div>`,
    sheet,
  );
  sheet.addEventListener("close", () => sheet.remove());
  document.body.appendChild(sheet).showModal();
  sheet.querySelector("textarea")?.select();
}

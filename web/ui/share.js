// Shares a link or text: by the system's share sheet where there is one, else the clipboard.
// Browsers allow both only just after a press, so call these at once, with a promise if need be.
import { html, nothing, render } from "lit-html";
import { engine } from "../engine/client.js";
import { t } from "../locales/words.js";
import { announce } from "./announce.js";
import { iconButton } from "./parts.js";

/** @typedef {{text?: string, url: string}} ShareContent */

const TOAST_MS = 2600;

/** The share sheet takes no promise, so where there is one, make a link before it is asked for. */
export const hasShareSheet = () => "share" in navigator;

/**
 * @param {string} hash
 * @returns {string} the whole address of a screen of this site
 */
export const addressOf = (hash) => new URL(hash, location.href).href;

/** @param {ShareContent} content */
const lineOf = ({ text, url }) => [text, url].filter(Boolean).join("\n");

/**
 * @param {ShareContent | Promise<ShareContent>} coming if it is rejected, so is the result
 * @param {string} copied the key of what to say if it goes to the clipboard
 */
export async function share(coming, copied = "share.copied") {
  if (!hasShareSheet()) {
    return copy(coming instanceof Promise ? coming.then(lineOf) : lineOf(coming), copied);
  }
  const content = coming instanceof Promise ? await coming : coming;
  try {
    await navigator.share(content);
  } catch (error) {
    // The player closed the share sheet, or has it open already.
    if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    const line = lineOf(content);
    await write(line).then(
      () => toast(copied),
      () => offerAgain(line, copied, content),
    );
  }
}

/**
 * @param {string | Promise<string>} text if it is rejected, so is the result
 * @param {string} copied the key of what to say once it is on the clipboard
 */
export async function copy(text, copied = "share.copied") {
  const [line, written] = await Promise.all([
    text,
    write(text).then(
      () => true,
      () => false,
    ),
  ]);
  if (written) toast(copied);
  else offerAgain(line, copied);
}

/** @param {string | Promise<string>} text */
async function write(text) {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  // Firefox has ClipboardItem from 127.
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((line) => new Blob([line], { type: "text/plain" }));
  // The caller hears of a text that could not be made. The clipboard may never ask.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** @type {{level: string, content: Promise<ShareContent>} | undefined} */
let lastLevel;

/** @param {string} level */
function levelLinkContent(level) {
  if (lastLevel?.level !== level) {
    const content = engine
      .call("link.link_to_level", { level })
      .then((hash) => ({ url: addressOf(hash) }));
    lastLevel = { level, content };
    content.catch(() => {
      lastLevel = undefined;
    });
  }
  return lastLevel.content;
}

/**
 * Have a level's link ready for `shareLevel`.
 * @param {string} level its file
 */
export function prepareToShare(level) {
  if (hasShareSheet()) levelLinkContent(level);
}

/** @param {string | Promise<string>} level its file */
export const shareLevel = (level) => share(Promise.resolve(level).then(levelLinkContent));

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
 * The press was too long ago for the browser, or the page has no HTTPS and so no clipboard.
 * @param {string} line
 * @param {string} copied
 * @param {ShareContent} [content] if there is a share sheet to try again
 */
function offerAgain(line, copied, content) {
  const id = "share-again";
  document.getElementById(id)?.remove();
  const sheet = Object.assign(document.createElement("dialog"), { className: "sheet", id });
  const select = () => sheet.querySelector("textarea")?.select();

  async function copyNow() {
    select();
    // The old command is the only way without HTTPS. If it fails too, the line is left selected.
    const done = await write(line).then(
      () => true,
      () => document.execCommand("copy"),
    );
    if (!done) return;
    sheet.close();
    toast(copied);
  }

  /** @param {ShareContent} ready */
  function shareNow(ready) {
    sheet.close();
    share(ready, copied);
  }

  sheet.setAttribute("aria-label", t("share"));
  render(
    html`<div>
      <header><h2>${t("share")}</h2>${iconButton("close", t("close"), () => sheet.close())}</header>
      <label class="field">${t("share.by_hand")}<textarea readonly rows="4" .value=${line}></textarea></label>
      <div class="choices">
        ${content ? html`<button class="pill primary" @click=${() => shareNow(content)}>${t("share.now")}</button>` : nothing}
        <button class="pill ${content ? "" : "primary"}" @click=${copyNow}>${t("share.copy")}</button>
      </div>
    </div>`,
    sheet,
  );
  sheet.addEventListener("close", () => sheet.remove());
  document.body.appendChild(sheet).showModal();
  select();
}

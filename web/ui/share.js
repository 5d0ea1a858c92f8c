// Passes a link or a line on: by the system's share sheet where there is one, else the clipboard.
// Browsers allow both only just after a press, so call these at once, with a promise if need be.
import { html, nothing, render } from "lit-html";
import { engine } from "../engine/client.js";
import { CHAT_CHARACTERS } from "../generated/frame";
import { t } from "../locales/words.js";
import { toClipboard } from "./clipboard.js";
import { addressOf, frameCode } from "./frame.js";
import { icon } from "./icons.js";
import { openSheet, sheet, sheetButton } from "./sheet.js";
import { toast } from "./toast.js";

/**
 * @typedef {object} ShareContent
 * @property {string} url
 * @property {string} [text]
 * @property {boolean} [embeds] it can be shown in a frame
 * @property {{about: string, save: () => unknown}} [file] what to offer if the link is too long,
 *   and the key of a sentence about it
 */

/** The share sheet takes no promise, so where there is one, make a link before it is asked for. */
export const hasShareSheet = () => "share" in navigator;

/**
 * @param {string} link one that holds a level, a pack or a map
 * @param {ShareContent["file"]} [file]
 * @returns {ShareContent}
 */
export const linkContent = (link, file) => ({ url: addressOf(link), embeds: true, file });

/** @param {ShareContent} content */
const lineOf = ({ text, url }) => [text, url].filter(Boolean).join("\n");

/** @param {ShareContent} content */
const isLong = ({ url, file }) => file !== undefined && url.length > CHAT_CHARACTERS;

/**
 * @param {ShareContent | Promise<ShareContent>} coming if it is rejected, so is the result
 * @param {string} copied the key of what to say if it goes to the clipboard
 */
export async function share(coming, copied = "share.copied") {
  const line = coming instanceof Promise ? coming.then(lineOf) : lineOf(coming);
  const copying = hasShareSheet() ? undefined : toClipboard(line);
  if (line instanceof Promise) line.catch(() => {});
  const content = coming instanceof Promise ? await coming : coming;
  if (isLong(content)) return offerLink(content, copied);
  if (!copying) return openShareSheet(content, copied);
  return (await copying) ? confirm(content, copied) : offerLink(content, copied);
}

/**
 * @param {ShareContent} content
 * @param {string} copied
 */
async function openShareSheet(content, copied) {
  const { text, url } = content;
  try {
    await navigator.share(text ? { text, url } : { url });
  } catch (error) {
    // Otherwise the player closed the share sheet, or has it open already.
    if (!["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) {
      const isCopied = await toClipboard(lineOf(content));
      return isCopied ? confirm(content, copied) : offerLink(content, copied);
    }
  }
  if (content.embeds) confirm(content, "embed.offer");
}

/**
 * @param {string | Promise<string>} text if it is rejected, so is the result
 * @param {string} copied the key of what to say once it is on the clipboard
 */
export async function copy(text, copied = "share.copied") {
  const [line, isCopied] = await Promise.all([text, toClipboard(text)]);
  if (isCopied) toast(copied);
  else offerText({ title: t("share"), label: t("share.by_hand"), line, copied });
}

/** @type {{level: string, content: Promise<ShareContent>} | undefined} */
let lastLevel;

/** @param {string} level */
function levelLinkContent(level) {
  if (lastLevel?.level !== level) {
    const content = engine.call("link.link_to_level", { level }).then(linkContent);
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

/** @type {(content: ShareContent, key: string) => void} */
const confirm = (content, key) => toast(key, content.embeds ? embedButton(content) : undefined);

/** @param {ShareContent} content */
function embedButton({ url }) {
  const line = frameCode(url, document.title);
  const open = () =>
    offerText({ title: t("embed"), note: t("embed.about"), label: t("embed.code"), line });
  return html`<button class="pill" @click=${open}>${icon("code")} ${t("embed")}</button>`;
}

/**
 * The link is too long to pass on unasked, or the browser would not take it: the press was too
 * long ago, or the page has no HTTPS.
 * @param {ShareContent} content
 * @param {string} copied
 */
function offerLink(content, copied) {
  const { url, file, embeds } = content;
  const saved = isLong(content) ? file : undefined;
  /** @type {(label: string, action: () => unknown) => unknown} */
  const first = (label, action) => sheetButton(SHEET, label, action, "primary");
  offerText({
    title: t("share"),
    note: saved && `${t("link.long", { count: url.length })} ${t(saved.about)}`,
    label: t("share.by_hand"),
    line: lineOf(content),
    copied,
    before: saved
      ? first("workshop.save", saved.save)
      : hasShareSheet() && first("share.now", () => openShareSheet(content, copied)),
    after: embeds && embedButton(content),
  });
}

const SHEET = "share";

/** The sheet stands outside the screen, so that any screen can have it. */
const place = document.body.appendChild(document.createElement("div"));
const removeSheet = () => render(nothing, place);
addEventListener("hashchange", removeSheet);
// A dialog's `close` does not bubble. It comes late, when another may have been opened.
place.addEventListener("close", () => place.querySelector("[open]") ?? removeSheet(), true);

/**
 * A sheet with a text to copy, and with further buttons `before` and `after` Copy.
 * @param {{title: string, note?: string, label: string, line: string, copied?: string, before?: unknown, after?: unknown}} parts
 */
function offerText({ title, note, label, line, copied = "share.copied", before, after }) {
  const select = () => place.querySelector("textarea")?.select();

  async function copyNow() {
    select();
    // The old command is the only way without HTTPS. If it fails too, the line is left selected.
    if (!((await toClipboard(line)) || document.execCommand("copy"))) return;
    place.querySelector("dialog")?.close();
    toast(copied);
  }

  const body = html`${note ? html`<p>${note}</p>` : nothing}
    <label class="field">${label}<textarea readonly rows="4" .value=${line}></textarea></label>
    <div class="choices">
      ${before || nothing}
      <button class="pill ${before ? "" : "primary"}" @click=${copyNow}>${t("share.copy")}</button>
      ${after || nothing}
    </div>`;
  removeSheet();
  render(sheet(SHEET, title, body), place);
  openSheet(SHEET);
  select();
}

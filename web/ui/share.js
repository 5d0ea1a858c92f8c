// Shares a link or some text, through the system's share sheet if there is one, or else the
// clipboard. Browsers allow both only during a user gesture, so call these functions straight from
// the event handler, with a promise if the content is not ready.
import { html, nothing, render } from "lit-html";
import { engine } from "../engine/client.js";
import { CHAT_CHARACTERS } from "../generated/frame";
import { say, t } from "../locales/words.js";
import { toClipboard } from "./clipboard.js";
import { addressOf, frameCode } from "./frame.js";
import { icon } from "./icons.js";
import { openSheet, sheet, sheetButton } from "./sheet.js";
import { toast } from "./toast.js";

/**
 * @typedef {object} ShareContent
 * @property {string} url
 * @property {string} [text]
 * @property {import("../types").Message} [warning] what is wrong with the thing that is shared
 * @property {boolean} [embeds] whether the link can be embedded in an iframe
 * @property {{about: string, save: () => unknown}} [file] the fallback if the link is too long:
 *   `save` downloads a file instead, and `about` is the key of the message that explains it
 */

/**
 * Return whether the browser has a system share sheet. That cannot wait for a promise, so callers
 * then prepare their link before the player presses Share.
 */
export const hasShareSheet = () => "share" in navigator;

/**
 * Return what `share` needs for a `#/link/...` address, which encodes a level, a pack or a map.
 * @param {string} link
 * @param {ShareContent["file"]} [file]
 * @returns {ShareContent}
 */
export const linkContent = (link, file) => ({ url: addressOf(link), embeds: true, file });

/** @param {ShareContent} content */
const lineOf = ({ text, url }) => [text, url].filter(Boolean).join("\n");

/** @param {ShareContent} content */
const isLong = ({ url, file }) => file !== undefined && url.length > CHAT_CHARACTERS;

/**
 * Share a link by the share sheet or the clipboard, or else show it in a dialog to copy by hand. If
 * `coming` is a promise that rejects, this rejects too.
 * @param {ShareContent | Promise<ShareContent>} coming
 * @param {string} copied the key of the message to show if the link is copied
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
    // These two errors mean that the player closed the sheet or has it open. After any other, copy.
    if (!["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) {
      const isCopied = await toClipboard(lineOf(content));
      return isCopied ? confirm(content, copied) : offerLink(content, copied);
    }
  }
  if (content.embeds) confirm(content, "embed.offer");
}

/**
 * Copy text to the clipboard, or else show it in a dialog to copy by hand. If `text` is a promise
 * that rejects, this rejects too.
 * @param {string | Promise<string>} text
 * @param {string} copied the key of the message to show once the text is copied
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
 * Start making a level's link in advance, so that `shareLevel` can open the share sheet in time.
 * @param {string} level the text of the level's file
 */
export function prepareToShare(level) {
  if (hasShareSheet()) levelLinkContent(level);
}

/**
 * Share a link to a level, given the text of its file.
 * @param {string | Promise<string>} level
 */
export const shareLevel = (level) => share(Promise.resolve(level).then(levelLinkContent));

/** @type {(content: ShareContent, key: string) => void} */
const confirm = (content, key) =>
  toast(key, content.embeds ? embedButton(content) : undefined, content.warning);

/** @param {ShareContent} content */
function embedButton({ url }) {
  const line = frameCode(url, document.title);
  const open = () =>
    offerText({ title: t("embed"), note: t("embed.about"), label: t("embed.code"), line });
  return html`<button class="pill" @click=${open}>${icon("code")} ${t("embed")}</button>`;
}

/**
 * Show a link in a dialog, with buttons to copy or share it. This is the fallback when the link is
 * very long, or when the browser refused it because the gesture had expired or HTTPS is missing.
 * @param {ShareContent} content
 * @param {string} copied
 */
function offerLink(content, copied) {
  const { url, file, embeds, warning } = content;
  const saved = isLong(content) ? file : undefined;
  /** @type {(label: string, action: () => unknown) => unknown} */
  const first = (label, action) => sheetButton(SHEET, label, action, "primary");
  const tooLong = saved ? [{ key: "link.long", count: url.length }, { key: saved.about }] : [];
  offerText({
    title: t("share"),
    note: [...(warning ? [warning] : []), ...tooLong].map(say).join(" "),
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

/** The container of the share dialog. It is outside `<main>`, so that it works on every screen. */
const place = document.body.appendChild(document.createElement("div"));
const removeSheet = () => render(nothing, place);
addEventListener("hashchange", removeSheet);
// Listen in the capture phase, since a dialog's `close` event does not bubble. The event fires
// late, so check that no other dialog has opened since.
place.addEventListener("close", () => place.querySelector("[open]") ?? removeSheet(), true);

/**
 * Open a dialog that shows `line` with a Copy button, between the buttons `before` and `after`.
 * @param {{title: string, note?: string, label: string, line: string, copied?: string, before?: unknown, after?: unknown}} parts
 */
function offerText({ title, note, label, line, copied = "share.copied", before, after }) {
  const select = () => place.querySelector("textarea")?.select();

  async function copyNow() {
    select();
    // Without HTTPS only `execCommand` can copy. If that fails too, the text stays selected.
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

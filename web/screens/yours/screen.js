// The Yours screen lists all that the player has stored, to open, rename, delete or restore.

import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { engine } from "../../engine/client.js";
import { LONGEST_NAME } from "../../generated/frame";
import { localised, say, t } from "../../locales/words.js";
import { portable } from "../../store/database.js";
import { keepPack } from "../../store/packs.js";
import { read, rename, restore } from "../../store/records.js";
import { announce } from "../../ui/announce.js";
import { Attempts } from "../../ui/attempts.js";
import { backupPanel } from "../../ui/backup/panel.js";
import { download } from "../../ui/files.js";
import { mayTakeFocus } from "../../ui/frame.js";
import { fileOpener } from "../../ui/open-files.js";
import { engineStatus, header, iconButton, notice } from "../../ui/parts.js";
import { isReopening } from "../../ui/scroll.js";
import { closeSheet, openSheet, sheet } from "../../ui/sheet.js";
import { timeText } from "../../ui/time.js";
import { RecordList } from "./list.js";
import { picture } from "./picture.js";

/** @import { Host, Message, Screen } from "../../types" */
/** @import { Item, ListedCard as Card } from "../../generated/frame" */

const AT_FIRST = 12;
const MORE = 48;
const LONGEST_EXCERPT = 2000;

/** @param {Card} card */
const nameOf = ({ title, name }) => localised(title ?? {}) || say(name ?? { key: "yours.unnamed" });

/**
 * @param {Host} host
 * @param {string} [part] the name of the section to open at
 * @returns {Screen}
 */
export function yoursScreen(host, part) {
  const list = new RecordList(host);
  const backup = backupPanel(host);
  /**
   * How many rows to show in each section, by name, once the player has asked for more.
   * @type {Map<string, number>}
   */
  const shown = new Map();
  /** The key of the record that was acted on last. Any error is shown in that record's row. */
  let attemptedKey = "";
  /** @type {Message | undefined} */
  let restored;
  /**
   * The record that the rename or contents dialog is showing, and the text in that dialog.
   * @type {{item: Item, card: Card, text: string} | undefined}
   */
  let chosen;
  let listed = 0;
  /** Whether the screen has yet to scroll to `part`. A return keeps the place that was left. */
  let isSeeking = Boolean(part) && !isReopening();
  const [rowAttempts, fileAttempts] = [new Attempts(host), new Attempts(host)];

  /**
   * @param {Item} item
   * @param {() => Promise<unknown>} work
   * @param {Message} done
   */
  async function attempt({ key }, work, done) {
    if (rowAttempts.busy) return;
    [attemptedKey, restored] = [key, undefined];
    await rowAttempts.run(() => work().then(() => announce([done])));
    // The redraw may have removed the pressed button, so move the focus to another one in its row.
    const row = [...document.querySelectorAll("li")].find(({ dataset }) => dataset.key === key);
    if (!row?.contains(document.activeElement)) row?.querySelector("button")?.focus();
  }

  /** @type {(name: string, item: Item, card: Card, text: string) => void} */
  function open(name, item, card, text) {
    chosen = { item, card, text };
    host.update();
    openSheet(name);
  }

  /** @type {(item: Item, card: Card) => Promise<void>} */
  async function inspect(item, card) {
    const entry = await read(item.key).catch(() => "");
    open("entry", item, card, typeof entry === "string" ? entry : JSON.stringify(portable(entry)));
  }

  /** @type {(item: Item, card: Card) => Promise<void>} */
  function bringBack(item, card) {
    const done = { key: "yours.restored", name: nameOf(card) };
    async function work() {
      await restore(item.key);
      await list.known.refresh();
      restored = done;
      document.querySelector("h1")?.focus();
    }
    return attempt(item, work, done);
  }

  /** @type {(section: string, item: Item) => unknown} */
  function row(section, item) {
    const card = list.cardOf(item);
    if (!card)
      return html`<li class="record" aria-busy="true"><div class="opener">${picture(card)}</div></li>`;
    const [name, gone] = [nameOf(card), list.deleted.get(item.key)];
    const about = [...(card.about ?? []), ...(card.trouble ? [card.trouble] : [])].map(say);
    const when = timeText(item.edited);
    const body = html`${picture(card)}
      <span>
        <strong>${name}</strong>
        ${gone ? html`<small>${t("yours.deleted")}</small>` : html`<small>${about.join(" · ")}</small> <small>${when}</small>`}
        ${gone?.usedBy ? html`<small role="alert">${say(gone.usedBy)}</small>` : nothing}
      </span>`;
    const undo = () => attempt(item, () => list.undo(item), { key: "yours.undeleted" });
    const erase = () => attempt(item, () => list.delete(section, item), { key: "yours.deleted" });
    const parts = gone
      ? html`<div class="opener">${body}</div><button class="pill" @click=${undo}>${t("yours.undo")}</button>`
      : html`${
          card.address
            ? html`<a class="opener" href=${card.address}>${body}</a>`
            : html`<button class="opener" @click=${() => inspect(item, card)}>${body}</button>`
        }
        ${iconButton("pencil", t("yours.rename", { name }), () => open("rename", item, card, name))}
        ${iconButton("bin", t("yours.delete", { name }), erase)}
        ${card.aside && !card.trouble ? html`<button class="pill wide" @click=${() => bringBack(item, card)}>${t("yours.restore")}</button>` : nothing}`;
    const accent = views[card.game ?? ""]?.accent ?? "inherit";
    return html`<li class="record ${gone ? "gone" : ""}" data-key=${item.key} style="--accent: ${accent}">
      ${parts} ${notice(attemptedKey === item.key ? rowAttempts.failure : undefined)}
    </li>`;
  }

  /** @param {[string, Item[]]} section */
  function group([name, items]) {
    const count = shown.get(name) ?? AT_FIRST;
    function more() {
      shown.set(name, count + MORE);
      host.update();
    }
    const left = items.length - count;
    return html`<section>
      <h2 tabindex="-1" data-holds-focus ?data-sought=${name === part}>${t(`yours.section.${name}`)} <small>${items.length.toLocaleString("en")}</small></h2>
      ${name === "aside" ? html`<p class="aside">${t("yours.aside_about")}</p>` : nothing}
      <ul class="records">${repeat(
        items.slice(0, count),
        ({ key }) => key,
        (item) => row(name, item),
      )}</ul>
      ${left > 0 ? html`<button class="pill" @click=${more}>${t("yours.more", { count: left })}</button>` : nothing}
    </section>`;
  }

  /** @param {Promise<import("../../generated/frame").Upload[]>} coming */
  const playFile = (coming) =>
    fileAttempts.run(async () => {
      const values = { uploads: await coming, now: Date.now() };
      host.go(`#/pack/${await keepPack(await engine.run("pack.receive_files", values, host))}`);
    });

  const fileButton = fileOpener(host, "levels", playFile);

  function renameForm() {
    if (!chosen) return nothing;
    const held = chosen;
    /** @param {SubmitEvent} event */
    function submit(event) {
      event.preventDefault();
      closeSheet("rename");
      if (held.text === nameOf(held.card)) return;
      attempt(held.item, () => rename(held.item.key, held.text), { key: "yours.renamed" });
    }
    /** @param {Event} event */
    function typed({ target }) {
      held.text = /** @type {HTMLInputElement} */ (target).value;
    }
    return html`<form class="rename" @submit=${submit}>
      <label class="field">
        ${t("yours.name")}
        <input autofocus maxlength=${LONGEST_NAME} autocomplete="off" .value=${live(held.text)} @input=${typed} />
      </label>
      <button class="pill primary">${t("yours.save")}</button>
    </form>`;
  }

  function contents() {
    if (!chosen) return nothing;
    const { item, card, text } = chosen;
    return html`${card.trouble ? html`<p>${say(card.trouble)}</p>` : html`<div class="large">${picture(card)}</div>`}
      <label class="field">
        ${t("yours.contents")}
        <textarea readonly rows="5" .value=${text.slice(0, LONGEST_EXCERPT)}></textarea>
      </label>
      <button class="pill" @click=${() => download(`${item.key.replace(/\W+/g, "-")}.txt`, text)}>
        ${t("yours.download")}
      </button>`;
  }

  /** Scroll to the section that the address names, until the rows above it have their heights. */
  function seekPart() {
    const heading = document.querySelector("[data-sought]");
    if (heading instanceof HTMLElement) {
      heading.scrollIntoView();
      if (mayTakeFocus()) heading.focus({ preventScroll: true });
    }
    isSeeking = !list.known.isRead || Boolean(document.querySelector(".record[aria-busy]"));
  }
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    const giveWay = () => {
      isSeeking = false;
    };
    addEventListener(type, giveWay, { signal: host.signal, passive: true });
  }

  return {
    title: () => t("yours.title"),
    waiting: () => !list.known.isRead,
    render() {
      const { sections, known } = list;
      const isEmpty = known.isRead && !known.warning && !sections.length;
      return html`<div class="page yours">
        ${header({ back: "#/", title: t("yours.title"), subtitle: t("yours.about") })}
        ${notice(known.warning)} ${known.isRead ? nothing : engineStatus()}
        ${restored ? html`<p class="slab">${say(restored)}</p>` : nothing}
        ${isEmpty ? html`<p class="slab">${t("yours.empty")}</p>` : nothing}
        ${repeat(sections, ([name]) => name, group)} ${backup()}
        <section class="saves">${fileButton(t("pack.play_file"))} ${notice(fileAttempts.failure)}</section>
        ${sheet("rename", t("yours.rename.title"), renameForm())}
        ${sheet("entry", chosen ? nameOf(chosen.card) : t("yours.title"), contents())}
      </div>`;
    },
    rendered() {
      // Imported records are listed above the import's report, so scroll to keep that in view.
      const count = list.sections.reduce((sum, [, items]) => sum + items.length, 0);
      if (count > listed) document.querySelector(".report")?.scrollIntoView({ block: "center" });
      listed = count;
      if (isSeeking) seekPart();
    },
  };
}

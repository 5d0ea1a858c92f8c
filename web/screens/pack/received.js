// The screens for a user-made pack, which came from a link or file, or was exported with this site.
import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { KEYS } from "../../generated/frame";
import { localised, say, t } from "../../locales/words.js";
import { onChange } from "../../store/changes.js";
import { same } from "../../store/database.js";
import { readPack, switchVersion } from "../../store/packs.js";
import { sitePack } from "../../store/shipped.js";
import { Attempts } from "../../ui/attempts.js";
import { isEmbedded } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { whenLoaded } from "../../ui/loading.js";
import { shareButton } from "../../ui/parts.js";
import { share } from "../../ui/share.js";
import { packContent, savePack } from "../../ui/share-pack.js";
import { timeText } from "../../ui/time.js";
import { watchName } from "../../ui/watch.js";
import { workingScreen } from "../../ui/working.js";
import { screenInPack } from "./level.js";
import { levelList, openingList } from "./list.js";
import { watchPack } from "./pack.js";

/** @import { Host, Opener, Screen } from "../../types" */
/** @import { OtherVersion, StoredPack } from "../../generated/frame" */
/** @typedef {StoredPack & {id: string, entry?: unknown}} Loaded */

/** The id, in `#/pack/site`, of the pack that this site was exported with. */
const SITE = "site";

/**
 * The pack that was loaded last, cached so that going to the next level need not parse it again.
 * @type {Loaded | undefined}
 */
let lastRead;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Loaded>}
 */
async function load(id, signal) {
  const entry = await readPack(id);
  if (lastRead?.id !== id || !same(lastRead.entry, entry)) {
    lastRead = { id, entry, ...(await engine.run("pack.open_stored", { entry }, { signal })) };
  }
  return lastRead;
}

/**
 * @param {Host} host
 * @param {Loaded} loaded
 * @returns {import("./pack.js").Pack & {share: () => Promise<unknown>}}
 */
function packOf(host, { id, view, files }) {
  const givenName = watchName(host, KEYS.PACK + id);
  const title = () => givenName.value || localised(view.title) || t("pack.untitled");
  const address = `#/pack/${id}`;
  const list = id === SITE ? "#/" : address;
  const key = id === SITE ? undefined : KEYS.PACK + id;
  return { ...view, title, address, list, key, share: () => share(packContent(files, title())) };
}

/**
 * @param {Loaded} loaded
 * @param {string} name
 * @returns {Opener}
 */
const screenOf = (loaded, name) => (host) =>
  // Show the level list if the pack's current version has no level by this name.
  screenInPack(packOf(host, loaded), name)?.(host) ?? listScreen(host, loaded);

/** @type {(id: string, signal: AbortSignal) => Promise<Opener>} */
export const receivedList = async (id, signal) => screenOf(await load(id, signal), "");

/**
 * Return the opener of a user-made pack's screen, given the parts of the address after `#/pack`.
 * @param {string[]} path
 * @returns {Opener}
 */
export function packRoute([id = SITE, ...rest]) {
  const name = rest.join("/");
  if (id === SITE && sitePack) {
    return whenLoaded(sitePack(), (own) =>
      screenOf({ id, ...own, others: [], isEarlier: false, changes: [] }, name),
    );
  }
  const place = { title: () => t("pack.title"), back: "#/yours" };
  return (host) =>
    workingScreen(host, place, async () => screenOf(await load(id, host.signal), name));
}

/**
 * @param {Host} host
 * @param {Loaded} loaded
 * @returns {Screen}
 */
function listScreen(host, loaded) {
  const { id, entry, files, others, isEarlier, changes } = loaded;
  const pack = packOf(host, loaded);
  const known = watchPack(host, pack);
  const list = openingList(host);
  const attempts = new Attempts(host);

  onChange(async ({ keys }) => {
    if (id === SITE || keys?.includes(KEYS.PACK + id) === false) return;
    const stored = await readPack(id);
    if (!stored || same(stored, entry) || host.signal.aborted) return;
    // Leave the link's address, since a reload there would switch back to the version in the link.
    history.replaceState(history.state, "", pack.address);
    host.show(packRoute([id]));
  }, host.signal);

  /** @type {(version: OtherVersion, label: string) => unknown} */
  const switchButton = ({ index }, label) =>
    html`<button class="pill" @click=${() => attempts.run(() => switchVersion(id, entry, index))}>${label}</button>`;

  /** @param {OtherVersion} version */
  const otherVersion = (version) =>
    switchButton(
      version,
      t("pack.version", { time: timeText(version.arrived), count: version.size }),
    );

  /**
   * Return a note that another version of this pack is stored, with a button to switch to it.
   * @param {OtherVersion} latest
   */
  const versionNote = (latest) => html`<div class="slab version">
    <p>
      ${t(isEarlier ? "pack.earlier" : "pack.replaces", { time: timeText(latest.arrived) })}
      ${changes.map(say).join(" ")}
    </p>
    ${switchButton(latest, t("pack.go_other"))}
  </div>`;

  const siteLinks = () => html`<a class="pill" href="#/games">${t("pack.more_games")}</a>
    <a class="pill" href="#/yours">${t("yours.title")}</a>
    <a class="pill" href="#/settings">${t("settings.title")}</a>`;

  const footer = () => html`<footer>
    <div class="choices">
      <button class="pill" @click=${() => attempts.run(() => savePack(files, pack.title()))}>${icon("download")} ${t("workshop.save")}</button>
      ${id === SITE ? siteLinks() : nothing}
    </div>
    ${others.length > 1 ? html`<details><summary>${t("pack.versions", { count: others.length })}</summary>${others.map(otherVersion)}</details>` : nothing}
  </footer>`;

  return {
    title: pack.title,
    render() {
      const author = localised(pack.author);
      return levelList(pack, known.value, {
        ...list,
        back: id === SITE ? undefined : "#/yours",
        tools: shareButton(() => attempts.run(pack.share)),
        warning: attempts.failure,
        above: [
          author ? html`<p class="aside byline">${t("pack.by", { author })}</p>` : nothing,
          // An embedded pack shows only the version that the embedding page links to.
          others.length && !isEmbedded ? versionNote(others[0]) : nothing,
        ],
        below: isEmbedded ? nothing : footer(),
      });
    },
  };
}

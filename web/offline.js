// Has the service worker cache the site, and offers a newer build once that is fully cached.

import { html, nothing, render } from "lit-html";
import { t } from "./locales/words.js";
import { isEmbedded } from "./ui/frame.js";
import { iconButton } from "./ui/parts.js";
import { reloadToNewest } from "./ui/reload.js";

const build = document.documentElement.dataset.build;
const place = /** @type {HTMLElement} */ (document.getElementById("update"));

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let started = false;
let outdated = false;
let dismissed = false;

export function renderOffer() {
  const offer = () => html`<aside aria-label=${t("update.accept")}>
    <p>${t("update.ready")}</p>
    <button class="pill primary" @click=${reloadToNewest}>${t("update.accept")}</button>
    ${iconButton("close", t("update.later"), dismiss)}
  </aside>`;
  // The offer waits until no board is in play.
  const isList = () => document.querySelector("main > .page") && !document.querySelector(".stage");
  const offering = outdated && !dismissed && Boolean(isList());
  document.body.classList.toggle("offering", offering);
  render(outdated && !dismissed ? offer() : nothing, place);
}

function dismiss() {
  dismissed = true;
  renderOffer();
  document.querySelector("h1")?.focus({ preventScroll: true });
}

/** Ask the newest service worker whether it holds another build than this page. */
function compare() {
  if (registration?.installing) registration.installing.onstatechange = compare;
  else (registration?.waiting ?? registration?.active)?.postMessage(build);
}

async function lookForUpdate() {
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
    registration.onupdatefound = compare;
    await registration.update();
  } catch {
    // There is no network, or the browser keeps nothing. The game plays all the same.
  }
  compare();
}

/** Call once the engine's own download is over: its files then come from the browser's cache. */
export function keepOffline() {
  // There are no service workers on a plain http host.
  // An embedded board should not cost its reader the whole site.
  if (started || isEmbedded || !("serviceWorker" in navigator)) return;
  started = true;
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    outdated = data;
    renderOffer();
  });
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  addEventListener("online", lookForUpdate);
  lookForUpdate();
}

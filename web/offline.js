// Registers the service worker that caches the site, and offers an update once a new build is in.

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
  // Show the update offer only on a screen with no board, so that it does not interrupt a game.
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

/**
 * Send this page's build id to the newest service worker, which replies whether its build differs.
 */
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
    // The network is down or service workers are blocked. The game still works without one.
  }
  compare();
}

/**
 * Start caching the site for offline use, and checking for updates. Call it after the engine has
 * downloaded, so that the service worker gets those files from the HTTP cache.
 */
export function keepOffline() {
  // Skip this on plain HTTP, which has no service workers, and when embedded, where a visitor
  // should not have to download the whole site for one board.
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

// Shows the screen that the address names, and keeps `<main>`'s data attributes up to date.
import { views } from "masume:views";
import { render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { weatherOf } from "./board/scenery/weather.js";
import { engine } from "./engine/client.js";
import { language, t } from "./locales/words.js";
import { keepOffline, renderOffer } from "./offline.js";
import { screenAt } from "./routes.js";
import { clearAnnouncements } from "./ui/announce.js";
import { noteFocus } from "./ui/focus.js";
import { mayTakeFocus } from "./ui/frame.js";
import { leaveScreen, restoreScroll } from "./ui/scroll.js";
import "./ui/scroll-guard.js";
import { noteScreenOpened } from "./ui/double-tap.js";
import { setPlace } from "./ui/sound/sound.js";
import { arrive, go, redirect } from "./ui/trail.js";

/** @import { Host, Screen } from "./types" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {Screen | undefined} */
let screen;
/** Whether the address has changed since loading. Only then does a new screen focus its heading. */
let hasNavigated = false;
let visit = new AbortController();

/** @param {Record<string, string | number | undefined>} attributes */
function mark(attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) delete main.dataset[name];
    else if (main.dataset[name] !== String(value)) main.dataset[name] = String(value);
  }
}

/**
 * Apply the accent colour of the screen's game. If the screen has a board, also apply its chapter's
 * background colours and background sound.
 * @param {Screen} shown
 */
function showPlace({ game, chapter }) {
  const view = game ? views[game] : undefined;
  const weather = view && chapter !== undefined ? weatherOf(view, chapter) : undefined;
  main.style.setProperty("--accent", view?.accent ?? null);
  main.style.setProperty("--sky", weather?.sky[1] ?? null);
  main.style.setProperty("--water", weather?.water[0] ?? null);
  setPlace(view && weather && { sound: view.sound, isRaining: weather.air === "rain" });
}

function update() {
  if (!screen) return;
  document.documentElement.lang = language();
  document.title = [screen.title(), t("title")].filter(Boolean).join(" · ");
  showPlace(screen);
  const keepFocus = noteFocus(main);
  render(keyed(screen, screen.render()), main);
  const position = screen.position?.();
  mark({
    engine: engine.state === "ready" && screen.waiting?.() ? "loading" : engine.state,
    status: position?.status,
    moves: position?.moves,
    stars: (position?.status === "won" && position.stars) || undefined,
    result: screen.result?.(),
    game: screen.game,
  });
  screen.rendered?.();
  keepFocus();
  restoreScroll();
  renderOffer();
  if (main.dataset.engine !== "loading") keepOffline();
}

/** @param {(host: Host) => Screen} open */
function show(open) {
  leaveScreen();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  screen = undefined;
  screen = open({
    signal,
    update: () => signal.aborted || update(),
    show(next) {
      if (signal.aborted) return;
      noteScreenOpened();
      show(next);
    },
    go: (address) => signal.aborted || go(address),
    redirect: (address) => signal.aborted || redirect(address),
  });
  update();
  if (hasNavigated && mayTakeFocus() && !document.activeElement?.matches("main a"))
    main.querySelector("h1")?.focus({ preventScroll: true });
}

main.querySelector(".arriving")?.remove();
engine.addEventListener("change", update);
addEventListener("hashchange", () => {
  hasNavigated = true;
  arrive();
  clearAnnouncements();
  show(screenAt(location.hash));
});
show(screenAt(location.hash));

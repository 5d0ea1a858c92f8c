/** Reload the page into the newest build. If a new service worker is waiting, activate it first. */
export async function reloadToNewest() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const next = registration?.waiting;
  if (!next) return location.reload();
  next.addEventListener("statechange", () => next.state === "activating" || location.reload());
  next.postMessage("update");
}

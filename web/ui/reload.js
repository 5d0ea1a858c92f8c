/** Reload into the newest build. One that the service worker holds back must take over first. */
export async function reloadToNewest() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const next = registration?.waiting;
  if (!next) return location.reload();
  next.addEventListener("statechange", () => next.state === "activating" || location.reload());
  next.postMessage("update");
}

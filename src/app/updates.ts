/** Installs the service worker, and looks out for a new release. No page is reloaded under its player. */
import { create } from "zustand";
import { useWorkInHand } from "../ui/pages/work-in-hand.ts";

const HOUR = 3_600_000;

/**
 * `isInstalled` once the site opens with no connection. `isOutdated` once a newer release than this page's is on the
 * device, and `isOffered` until the player puts it off.
 */
export const useUpdate = create(() => ({ isInstalled: false, isOutdated: false, isOffered: false }));

const offerUpdate = (): void => useUpdate.setState({ isOutdated: true, isOffered: true });

/** Service workers need HTTPS, and are refused where storage is blocked. The site works without one. */
async function waitingWorker(root: string): Promise<ServiceWorker | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration(root).catch(() => undefined);
  return (registration?.scope === root && registration.active && registration.waiting) || undefined;
}

/** The function returned says whether the player has done anything since. */
function watchPlayer(): () => boolean {
  let hasActed = false;
  function notice(): void {
    hasActed = true;
  }
  for (const action of ["input", "pointerdown"])
    addEventListener(action, notice, { capture: true, once: true });
  return () => hasActed || useWorkInHand.getState().round;
}

/** Reloads into the new release, unless the player has begun something while it took over. */
export async function takeUpdate(root: string): Promise<void> {
  const hasBegun = watchPlayer();
  const waiting = await waitingWorker(root);
  // None waits if another tab has taken it.
  if (waiting) {
    await new Promise((resolve) => {
      waiting.addEventListener("statechange", resolve);
      waiting.postMessage("take over");
    });
  }
  if (hasBegun()) offerUpdate();
  else location.reload();
}

function watchReleases(registration: ServiceWorkerRegistration): void {
  function watchNewWorker(): void {
    // With no active worker, this is the first install, of the release that is running.
    const worker = registration.active && (registration.installing ?? registration.waiting);
    if (worker?.state === "installed") offerUpdate();
    worker?.addEventListener("statechange", () => worker.state === "installed" && offerUpdate());
  }
  watchNewWorker();
  registration.addEventListener("updatefound", watchNewWorker);

  // An installed app may stay open for weeks, and browsers look for updates only when a page loads.
  function lookForUpdate(): void {
    if (!document.hidden) registration.update().catch(() => undefined);
  }
  document.addEventListener("visibilitychange", lookForUpdate);
  setInterval(() => {
    if (useUpdate.getState().isOutdated) offerUpdate();
    lookForUpdate();
  }, HOUR);
}

/**
 * `loaded` says when the page has all its code. Until then, installing would compete with it, and Chrome can
 * take minutes to hand over from a worker that is still serving requests.
 */
export async function installSite(root: string, loaded: Promise<void>): Promise<void> {
  const hasBegun = watchPlayer();
  // Another tab may take a new release meanwhile.
  if (navigator.serviceWorker?.controller)
    navigator.serviceWorker.addEventListener("controllerchange", offerUpdate);
  const [putOff] = await Promise.all([waitingWorker(root), loaded]);
  const registration = await navigator.serviceWorker?.register(`${root}sw.js`).catch(() => undefined);
  if (registration) watchReleases(registration);
  // A worker is active only once it has stored every file.
  navigator.serviceWorker?.ready.then(({ scope }) => useUpdate.setState({ isInstalled: scope === root }));
  // A page that has just opened has nothing to lose.
  if (putOff && !hasBegun()) await takeUpdate(root);
}

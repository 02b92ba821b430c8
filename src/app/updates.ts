/** Installs the service worker, and looks out for a new release. No page is reloaded under its player. */
import { create } from "zustand";
import { useWorkInHand } from "../ui/pages/work-in-hand.ts";

const HOUR = 3_600_000;

/** `isOutdated` once a newer release than this page's is on the device. `isOffered` until the player puts it off. */
export const useUpdate = create(() => ({ isOutdated: false, isOffered: false }));

const offerUpdate = (): void => useUpdate.setState({ isOutdated: true, isOffered: true });

/** Service workers need HTTPS, and are refused where storage is blocked. The site works without one. */
async function ownRegistration(root: string): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration(root).catch(() => undefined);
  return registration?.scope === root ? registration : undefined;
}

/** Reloads into the new release, unless the player has begun something while it took over. */
export async function takeUpdate(root: string): Promise<void> {
  let hasBegun = false;
  for (const action of ["input", "pointerdown"])
    addEventListener(
      action,
      () => {
        hasBegun = true;
      },
      { capture: true, once: true },
    );

  const { waiting } = (await ownRegistration(root)) ?? {};
  // None waits if another tab has taken it.
  if (waiting) {
    await new Promise((resolve) => {
      waiting.addEventListener("statechange", resolve);
      waiting.postMessage("take over");
    });
  }
  if (hasBegun || useWorkInHand.getState().round) offerUpdate();
  else location.reload();
}

/** A page that has just opened has nothing to lose, so an update that was put off is taken now. */
export async function takeWaitingRelease(root: string): Promise<void> {
  const registration = await ownRegistration(root);
  if (!registration || !navigator.serviceWorker.controller) return;
  // Another tab may take one before this page has begun to look out for it.
  navigator.serviceWorker.addEventListener("controllerchange", offerUpdate);
  if (registration.waiting) await takeUpdate(root);
}

export async function installSite(root: string): Promise<void> {
  const registration = await navigator.serviceWorker?.register(`${root}sw.js`).catch(() => undefined);
  if (!registration) return;

  function watchNewWorker(): void {
    // With no active worker, this is the first install, of the release that is running.
    const worker = registration?.active && (registration.installing ?? registration.waiting);
    if (worker?.state === "installed") offerUpdate();
    worker?.addEventListener("statechange", () => worker.state === "installed" && offerUpdate());
  }
  watchNewWorker();
  registration.addEventListener("updatefound", watchNewWorker);

  // An installed app may stay open for weeks, and browsers look for updates only when a page loads.
  function lookForUpdate(): void {
    if (document.hidden) return;
    registration?.update().catch(() => undefined);
  }
  setInterval(() => {
    if (useUpdate.getState().isOutdated) offerUpdate();
    lookForUpdate();
  }, HOUR);
  document.addEventListener("visibilitychange", lookForUpdate);
}

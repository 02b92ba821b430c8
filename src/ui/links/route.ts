/** The link is the state. It lives in the fragment, which browsers send to no server. */
import { create } from "zustand";
import type { Params, Route } from "../../input/fragment.ts";
import { fragmentOf, parseRoute } from "../../input/fragment.ts";

/** Safari throws past 100 updates of the address in 30 seconds. After a burst, this pace keeps to 90. */
const PACE = { period: 30_000, burst: 30, between: 500 };
/** Updating the address is slow, so it waits for a pause in typing. */
const AFTER_KEY = 300;

/** What goes before a fragment in a link for someone else. The offline copy's own path is nobody's business. */
export function siteAddress(): string {
  return location.protocol === "file:" ? "cotejo.html" : location.origin + location.pathname;
}

export const useRoute = create<Route>(() => parseRoute(""));

/** Changes whenever a link is followed, and is undefined once the player has edited it. */
export const useArrival = create<number | undefined>(() => undefined);

let arrivals = 0;
let quietly = false;
/** The address that the route was last in step with. */
let address = "";
let lastKey = -Infinity;
let recentWrites: number[] = [];
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

function writeAddress(): void {
  if (pendingWrite === undefined) return;
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  // If it has changed, a link was just followed, and these edits belong to the page that was left.
  if (location.hash !== address) return;
  recentWrites.push(performance.now());
  history.replaceState(null, "", fragmentOf(useRoute.getState()));
  address = location.hash;
}

function scheduleWrite(): void {
  const now = performance.now();
  recentWrites = recentWrites.filter((time) => time > now - PACE.period);
  const paced = recentWrites.length < PACE.burst ? 0 : (recentWrites.at(-1) ?? 0) + PACE.between;
  const wait = Math.max(paced, lastKey + AFTER_KEY) - now;
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(writeAddress, wait);
  if (wait <= 0) writeAddress();
}

function readAddress(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  address = location.hash;
  useRoute.setState(parseRoute(address), true);
  useArrival.setState(quietly ? undefined : ++arrivals);
  quietly = false;
}

export function followAddress(): void {
  addEventListener("hashchange", readAddress);
  addEventListener(
    "keydown",
    () => {
      lastKey = performance.now();
    },
    true,
  );
  for (const leaving of ["beforeunload", "pagehide", "visibilitychange", "blur", "copy"])
    addEventListener(leaving, writeAddress);
  addEventListener("click", ({ target }) => (target as Element).closest?.("a") && writeAddress(), true);
  readAddress();
}

/** Changes the current link in place, so that typing does not fill the history. `undefined` removes. */
export function editParams(changes: Params): void {
  useRoute.setState(({ params }) => ({ params: { ...params, ...changes } }));
  useArrival.setState(undefined);
  scheduleWrite();
}

/** Follows a link, as a click would, even if it is the current one. */
export function openRoute(route: Route): void {
  writeAddress();
  location.hash = fragmentOf(route);
  readAddress();
}

/** For a link that only changes the form, such as another game's: following it is no arrival. */
export function stayInPlace({ currentTarget }: { currentTarget: HTMLAnchorElement }): void {
  quietly = currentTarget.hash !== location.hash;
}

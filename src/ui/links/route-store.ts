/** The link is the state. Its parameters live in the fragment, which browsers send to no server. */

import { useLayoutEffect } from "react";
import { create } from "zustand";
import type { Language } from "../../i18n/bilingual.ts";
import {
  asLanguage,
  currentLanguage,
  recallLanguage,
  suggestLanguage,
  useLanguageState,
} from "../../i18n/language.ts";
import { addressOf, namesRoute, placeAt, routeAt } from "../../input/address.ts";
import { fragmentOf, queryOf } from "../../input/fragment.ts";
import { inLanguage, linkTo, type Params, type Route } from "../../input/route.ts";
import { onForgetting } from "../pages/other-tabs.ts";
import {
  cameFromHistory,
  changeEntry,
  type Held,
  hold,
  readEntry,
  startEntry,
  whatIsHeld,
} from "./history-entry.ts";
import { isReturning, returnTo, stopReturning } from "./scroll-place.ts";
import { useSiteRoot } from "./site-root.ts";

/** Safari throws past 100 updates of the address in 30 seconds. After a burst, this pace keeps to 90. */
const PACE = { period: 30_000, burst: 30, between: 500 };
/** Updating the address is slow, so it waits for a pause in typing and scrolling. */
const PAUSE = 300;

export const useRoute = create<Route>(() => linkTo("verificar"));

/** Changes whenever a link is followed, and is undefined once the player has edited it. */
export const useArrival = create<number | undefined>(() => undefined);

let presets: Params = {};
let arrivals = 0;
/** The address that the route was last in step with. */
let address = "";
let lastKey = -Infinity;
let recentWrites: number[] = [];
let scrolling: ReturnType<typeof setTimeout> | undefined;
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

export function hrefOf(route: Route, language: Language, root: string | undefined): string {
  return root === undefined ? fragmentOf(route) : root + addressOf(route, language);
}

/** The address with the player's edits. */
function editedAddress(): string {
  const route = useRoute.getState();
  const url = new URL(address);
  const inFolder = useSiteRoot.getState().root !== undefined && !namesRoute(url.hash);
  url.hash = inFolder ? queryOf(route.params) : fragmentOf(route);
  return url.href;
}

/** A reload that has begun ignores a new address, but takes the entry's state. So the state has the address too. */
function whereWeAre(): { edited: string; scrolled?: number } {
  return { edited: editedAddress(), ...(!isReturning() && { scrolled: scrollY }) };
}

/** An entry that was never written is a link that has just been opened, which goes to its answer instead. */
function returnToPlace(): void {
  const { writtenAt, scrolled = 0 } = readEntry();
  if (writtenAt === undefined) stopReturning();
  else returnTo(scrolled);
}

function writeAddress(): void {
  if (pendingWrite === undefined) return;
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  // If it has changed, a link was just followed, and these edits belong to the page that was left.
  if (location.href !== address) return;
  recentWrites.push(performance.now());
  changeEntry({ ...whereWeAre(), writtenAt: Date.now() }, editedAddress());
  address = location.href;
}

function noteWhereWeAre(): void {
  if (location.href === address) changeEntry(whereWeAre());
}

function scheduleWrite(): void {
  const now = performance.now();
  recentWrites = recentWrites.filter((time) => time > now - PACE.period);
  const paced = recentWrites.length < PACE.burst ? 0 : (recentWrites.at(-1) ?? 0) + PACE.between;
  const wait = Math.max(paced, lastKey + PAUSE) - now;
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(writeAddress, wait);
  if (wait <= 0) writeAddress();
}

/** The page's path below the site's root. */
export function currentPath(): string {
  const { root } = useSiteRoot.getState();
  return root === undefined ? "" : location.pathname.slice(new URL(root).pathname.length);
}

/** A Spanish address names none: it is the default, and gives way to a remembered English. */
function languageNamed({ params }: Route): Language | undefined {
  return asLanguage(params.lang) ?? (placeAt(currentPath())?.language === "en" ? "en" : undefined);
}

function readAddress(quiet = false): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  address = location.href;
  const route = routeAt(currentPath(), location.hash);
  const language = languageNamed(route);
  if (language) suggestLanguage(language);
  useRoute.setState(route, true);
  useArrival.setState(quiet ? undefined : ++arrivals);
}

function dropParams(): void {
  const { page, game, params } = useRoute.getState();
  if (queryOf(params)) openRoute({ page, game, params: {} }, { quiet: true, replace: true });
}

/** An entry from before the player chose a language still names the other, which a reload would bring back. */
function keepChosenLanguage(): void {
  const { language, setBy } = useLanguageState.getState();
  const route = useRoute.getState();
  if (setBy === "player" && (languageNamed(route) ?? language) !== language)
    openRoute(inLanguage(route, language), { replace: true });
}

function followHistory(): void {
  if (location.href === address) return;
  returnToPlace();
  readAddress();
  const { writtenAt = Date.now() } = readEntry();
  changeEntry({ writtenAt });
  if (writtenAt < (whatIsHeld().forgottenAt ?? 0)) dropParams();
  keepChosenLanguage();
}

export function followAddress(): void {
  // A change of fragment fires both.
  for (const change of ["popstate", "hashchange"]) addEventListener(change, followHistory);
  onForgetting(() => {
    holdAcrossReload({ forgottenAt: Date.now() });
    dropParams();
  });
  addEventListener(
    "keydown",
    () => {
      lastKey = performance.now();
    },
    true,
  );
  addEventListener("scroll", () => {
    clearTimeout(scrolling);
    scrolling = setTimeout(scheduleWrite, PAUSE);
  });
  for (const leaving of ["pagehide", "visibilitychange", "blur", "copy"])
    addEventListener(leaving, writeAddress);
  addEventListener("beforeunload", noteWhereWeAre);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    recallLanguage("player");
    keepChosenLanguage();
  });

  returnToPlace();
  const { edited, writtenAt = Date.now() } = readEntry();
  changeEntry({ writtenAt }, edited);
  // Back and the home screen's icon open an address that the player did not choose just now.
  const isOldAddress = cameFromHistory() || matchMedia("(display-mode: standalone)").matches;
  recallLanguage(isOldAddress ? "player" : "memory");
  readAddress();
  keepChosenLanguage();
}

/** For what is on the page and not in its link. `whatIsHeld` gives it back. */
export function holdAcrossReload(changes: Held): void {
  hold(changes);
  scheduleWrite();
}

/** Values that a page shows though its link lacks them. The first edit writes them into the link too. */
export function usePresets(values: Params): void {
  useLayoutEffect(() => {
    presets = values;
    return () => {
      presets = {};
    };
  });
}

/** Changes the current link in place, so that typing does not fill the history. `undefined` removes. */
export function editParams(changes: Params): void {
  useRoute.setState(({ params }) => ({ params: { ...params, ...presets, ...changes } }));
  presets = {};
  useArrival.setState(undefined);
  scheduleWrite();
}

/** Follows a link, even if it is the current one. A `quiet` one does not scroll to its answer. */
export function openRoute(route: Route, { quiet = false, replace = false } = {}): void {
  writeAddress();
  if (!replace) {
    if (readEntry().scrolled !== scrollY) noteWhereWeAre();
    stopReturning();
  }
  const url = new URL(hrefOf(route, currentLanguage(), useSiteRoot.getState().root), location.href);
  startEntry(url.href, replace || url.href === location.href ? "replaceState" : "pushState");
  readAddress(quiet);
}

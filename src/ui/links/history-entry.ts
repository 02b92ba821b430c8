/** The current entry of the browser's history. Like the address, it outlives a reload, and none of it is in storage. */
import type { Params } from "../../input/route.ts";

/** State that belongs to the tab and not to one page. Every entry that is written gets a copy, so a reload finds it. */
export interface Held {
  /** When the player last had everything forgotten. Entries from before then open with no parameters. */
  readonly forgottenAt?: number;
  /** What has been typed over the link whose figures are `over`. */
  readonly estimator?:
    | { readonly over: string; readonly texts: Params; readonly submitted: boolean }
    | undefined;
  /** What a reload would take: the stake of a round in play, or controls that are not at their defaults. */
  readonly locks?: number | "controls" | undefined;
  /** The lock game's. */
  readonly clientSeed?: string | undefined;
}

interface Entry {
  readonly writtenAt?: number;
  /** The address with the player's latest edits, which the address bar may not have had yet. */
  readonly edited?: string;
  /** The digest of the long work that was cancelled here. */
  readonly cancelled?: string | undefined;
  /** How far down the page was scrolled. */
  readonly scrolled?: number;
  readonly held?: Held;
}

export function readEntry(): Entry {
  return globalThis.history?.state ?? {};
}

let held: Held = readEntry().held ?? {};

export const whatIsHeld = (): Held => held;

/** The next write of an entry saves these changes. */
export function hold(changes: Held): void {
  held = { ...held, ...changes };
}

/** With no `url`, the address stays. */
export function changeEntry(changes: Entry, url?: string): void {
  history.replaceState({ ...readEntry(), ...changes, held }, "", url);
}

export function startEntry(url: string, how: "pushState" | "replaceState"): void {
  history[how]({ writtenAt: Date.now(), scrolled: scrollY, held } satisfies Entry, "", url);
}

/** Whether this document was opened by Back or Forward, or as a copy of a tab. */
export function cameFromHistory(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "back_forward";
}

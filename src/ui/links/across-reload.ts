/**
 * What a page held when it was reloaded. It rides in the history's entry, as the address does, so it lasts no
 * longer than the tab and none of it goes into storage.
 */
const held: Partial<Record<string, unknown>> = { ...globalThis.history?.state?.held };

/** Whether this document was opened by Back or Forward, or as a copy of a tab. */
export function cameFromHistory(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "back_forward";
}

/** Writes over the current entry, or adds one. With no `url`, its address stays. */
export function writeEntry(
  state: object,
  url?: URL | string,
  how: "pushState" | "replaceState" = "replaceState",
): void {
  history[how]({ ...state, held }, "", url);
}

export function heldAcrossReload<Value>(name: string): Value | undefined {
  return held[name] as Value | undefined;
}

/** It is in the entry from the next write on. */
export function hold(name: string, value: unknown): void {
  held[name] = value;
}

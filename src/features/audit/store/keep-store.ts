/** "Keep on this device": brings the audit and the storage into step, whichever of them changed, in any tab. */

import { create } from "zustand";
import { hashSeed } from "../../../engine/fairness/commitment.ts";
import {
  addSources,
  askQuietly,
  ownContents,
  removeSources,
  setSeeds,
  startOver,
  useAudit,
  withSeeds,
} from "./audit-store.ts";
import {
  changeStoredSeeds,
  clearStored,
  deleteStoredFile,
  readStored,
  readStoredFile,
  startStoring,
  storeFile,
} from "./device-storage.ts";
import { handedOver } from "./hand-over.ts";
import type { Source } from "./sources.ts";
import { newSource } from "./sources.ts";

export type KeepFault = "blocked" | "full" | "damaged" | "newer";

interface KeepState {
  readonly on: boolean;
  readonly fault: KeepFault | undefined;
  /** Whether the storage has yet to catch up with the audit. */
  readonly behind: boolean;
}

export const useKeep = create<KeepState>(() => ({ on: false, fault: undefined, behind: false }));

/** What the storage held when this tab last looked. A difference on either side is a change made since. */
let known = { keys: new Set<string>(), seeds: new Set<string>() };
/** Left in the storage untouched. */
const damagedKeys = new Set<string>();
let otherTabs: BroadcastChannel | undefined;
let queue: Promise<unknown> = Promise.resolve();
let waiting = false;

function stopKeeping(fault?: KeepFault): void {
  known = { keys: new Set(), seeds: new Set() };
  damagedKeys.clear();
  useKeep.setState({ on: false, fault, behind: false });
  useAudit.setState(({ sources }) => ({
    sources: sources.map((source) => ({ ...source, keys: undefined })),
  }));
}

function inTurn(work: () => Promise<unknown>): void {
  queue = queue.then(work).catch((error: unknown) => {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    useKeep.setState({ fault: full ? "full" : "blocked" });
  });
}

async function takeStoredFiles(stored: readonly string[]): Promise<void> {
  const gone = new Set([...known.keys].filter((key) => !stored.includes(key)));
  const isGone = ({ keys }: Source): boolean => keys?.some((key) => gone.has(key)) ?? false;
  if (useAudit.getState().sources.some(isGone)) {
    // What is left of a zip is no longer anyone's, and comes back below as separate files.
    for (const { keys = [] } of useAudit.getState().sources.filter(isGone))
      for (const key of keys) gone.add(key);
    removeSources(isGone);
  }
  for (const key of gone) known.keys.delete(key);

  const arrivals: { added: number; source: Source }[] = [];
  for (const key of stored.filter((each) => !known.keys.has(each) && !damagedKeys.has(each))) {
    const file = await readStoredFile(key);
    (file ? known.keys : damagedKeys).add(key);
    if (!file) continue;
    const { name, problem, json, added } = file;
    arrivals.push({
      added,
      source: newSource({ name, problem, keys: [key], blob: json ? new Blob([json]) : undefined }),
    });
  }
  if (arrivals.length > 0)
    addSources(() => arrivals.sort((a, b) => a.added - b.added).map(({ source }) => source));
}

/** Seeds merge three ways, so that neither tab loses one that the other added. */
async function mergeSeeds(stored: readonly string[]): Promise<boolean> {
  const before = known.seeds;
  const text = useAudit.getState().seeds;
  const removedThere = [...before].filter((seed) => !stored.includes(seed));
  const merged = withSeeds(
    removedThere.reduce((left, seed) => left.replace(seed, ""), text),
    stored.filter((seed) => !before.has(seed)),
  );
  if (merged !== text) setSeeds(merged);

  const ours = [...new Set([...stored.filter((seed) => merged.includes(seed)), ...ownContents().seeds])];
  known.seeds = new Set(stored);
  if (ours.join() === stored.join()) return false;
  await changeStoredSeeds((now) => [...new Set([...ours, ...now.filter((seed) => !stored.includes(seed))])]);
  known.seeds = new Set(ours);
  return true;
}

/** The keys under which a source is now stored; undefined if the worker ended first. */
async function storeSource({ name, blob, problem }: Source): Promise<string[] | undefined> {
  if (!blob) return [await storeFile({ name, problem, digest: hashSeed(`${name} ${problem}`) })];
  const keys: string[] = [];
  for (;;) {
    const first = keys.length === 0;
    const next = await askQuietly(async (api) => ({
      file: await api.nextToKeep(first ? await handedOver(name, blob) : undefined),
    }));
    if (!next?.file) return next && keys;
    const key = await storeFile({ ...(problem && { problem }), ...next.file });
    known.keys.add(key);
    keys.push(key);
  }
}

/** Deleting comes first, since it may make room. */
async function storeOwnFiles(): Promise<boolean> {
  const owned = new Set(ownContents().sources.flatMap(({ keys = [] }) => keys));
  const dropped = [...known.keys].filter((key) => !owned.has(key));
  for (const key of dropped) {
    await deleteStoredFile(key);
    known.keys.delete(key);
  }
  const added = ownContents().sources.filter(({ keys }) => !keys);
  for (const source of added) {
    const keys = await storeSource(source);
    if (!keys) break;
    for (const key of keys) known.keys.add(key);
    useAudit.setState(({ sources }) => ({
      sources: sources.map((each) => (each.id === source.id ? { ...each, keys } : each)),
    }));
  }
  return dropped.length + added.length > 0;
}

async function reconcile(): Promise<void> {
  const stored = await readStored();
  if (!("keys" in stored)) {
    if (stored.is === "newer" || useKeep.getState().on)
      stopKeeping(stored.is === "newer" ? "newer" : undefined);
    return;
  }
  useKeep.setState({ on: true });
  if (stored.is === "damaged") await startStoring();
  await takeStoredFiles(stored.keys);
  const damaged = stored.is === "damaged" || damagedKeys.size > 0 || useKeep.getState().fault === "damaged";
  if (damaged) useKeep.setState({ fault: "damaged" });

  const seedsChanged = await mergeSeeds(stored.seeds);
  // Files wait for the report: packing them would hold it up.
  const filesChanged = !["running", "failed"].includes(useAudit.getState().state) && (await storeOwnFiles());
  if (seedsChanged || filesChanged) otherTabs?.postMessage("changed");
  useKeep.setState({
    fault: damaged ? "damaged" : undefined,
    behind: waiting || ownContents().sources.some(({ keys }) => !keys),
  });
}

function reconcileSoon(): void {
  if (waiting) return;
  waiting = true;
  inTurn(() => {
    waiting = false;
    return reconcile();
  });
}

export function setKeeping(on: boolean): void {
  useKeep.setState({ on, behind: on });
  inTurn(async () => {
    if (on) {
      await startStoring().catch((error: unknown) => {
        stopKeeping();
        throw error;
      });
      await reconcile();
      // Asks the browser not to evict it. Safari may all the same, after a week without a visit.
      navigator.storage?.persist?.().catch(() => {});
    } else {
      await clearStored();
      stopKeeping();
    }
    otherTabs?.postMessage("changed");
  });
}

function forgetHere(): void {
  stopKeeping();
  startOver();
  setSeeds("");
}

/** Erases the storage, and the files and seeds of every open tab. */
export function forgetEverything(): void {
  inTurn(async () => {
    await clearStored();
    forgetHere();
    otherTabs?.postMessage("forget");
  });
}

/** Opens what was kept, and follows every later change. It runs once, on the first visit to the audit. */
export function followStorage(): void {
  if (otherTabs) return;
  otherTabs = new BroadcastChannel("cotejo.audit");
  otherTabs.onmessage = ({ data }) =>
    data === "forget" ? inTurn(async () => forgetHere()) : reconcileSoon();
  const idsOf = (sources: readonly Source[]): string => sources.map(({ id }) => id).join();
  useAudit.subscribe((now, before) => {
    const edited = now.seeds !== before.seeds || idsOf(now.sources) !== idsOf(before.sources);
    if (!useKeep.getState().on || !(edited || now.state !== before.state)) return;
    if (edited) useKeep.setState({ behind: true });
    reconcileSoon();
  });
  // Storage that is blocked is no fault until the player asks for it.
  inTurn(() => reconcile().catch((error: unknown) => useKeep.getState().on && Promise.reject(error)));
}

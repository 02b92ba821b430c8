/** "Keep on this device": feeds the audit to the storage, and the storage to the audit. `reconcile.ts` decides what. */

import { create } from "zustand";
import type { KeptFile } from "../../../engine/audit/reading/files/kept-file.ts";
import { forgetInThisTab, hearOtherTabs, onForgetting, tellOtherTabs } from "../../../ui/pages/other-tabs.ts";
import {
  addSources,
  askQuietly,
  changeSeeds,
  ownContents,
  removeSources,
  setSeeds,
  startOver,
  useAudit,
} from "../store/audit-store.ts";
import { batchesOf, handedOver } from "../store/hand-over.ts";
import type { Source } from "../store/sources.ts";
import { useView } from "../store/view-store.ts";
import type { PackedFile } from "../worker/pack.ts";
import type { TabWithFiles } from "./device-storage.ts";
import { clearStored, exchange, hasDatabase, openStored } from "./device-storage.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import type { Change, Tab } from "./reconcile.ts";
import { isAllStored, without } from "./reconcile.ts";

export type KeepFault = "blocked" | "full" | "erased" | "damaged" | "newer" | "unopened" | "not-erased";

interface KeepState {
  readonly link: Tab["link"];
  /** Whether what was kept is still being fetched. */
  readonly isOpening: boolean;
  readonly isSaved: boolean;
  /** Whether the browser has promised not to evict it. */
  readonly isDurable: boolean;
  /** Whether the storage has just been erased, and read back empty. */
  readonly isForgotten: boolean;
  readonly fault: KeepFault | undefined;
  /** Counts the times that the player has ticked, unticked or forgotten. Each makes the work under way void. */
  readonly decisions: number;
}

/** A browser that clears the storage tells no page, so it is looked at this often. */
const LOOK_MILLISECONDS = 3000;
const OFF = {
  link: "off",
  isOpening: false,
  isSaved: false,
  isDurable: false,
  isForgotten: false,
  fault: undefined,
} as const;

export const useKeep = create<KeepState>(() => ({ ...OFF, decisions: 0 }));

function decide(link: "asked" | "off"): void {
  useKeep.setState(({ decisions }) => ({ ...OFF, link, decisions: decisions + 1 }));
}

export const isKeeping = ({ link }: KeepState): boolean => link === "asked" || typeof link === "object";

function tabNow(packed: readonly PackedFile[] = []): TabWithFiles {
  const { link } = useKeep.getState();
  const { sources, seeds } = ownContents(typeof link === "object" ? link.seeds : []);
  const files = new Map<string, KeptFile>(
    sources.map(({ marker, name }) => [marker, { name, problem: "not-kept" }]),
  );
  for (const { key, file } of packed) if (key && file) files.set(key, file);
  return { link, sources, seeds, packed, files };
}

function takeChange({ synced, dropped }: Change, arrivals: readonly Source[], before: Tab): void {
  useKeep.setState({ link: synced });
  changeSeeds(without(synced.seeds, before.seeds), without(before.seeds, synced.seeds));
  if (dropped.length > 0) removeSources(({ id }) => dropped.includes(id));
  if (arrivals.length > 0) addSources(() => arrivals);
}

/** Files that the worker has made ready, which the next exchange stores. */
const outbox: PackedFile[] = [];

async function exchangeOnce(): Promise<void> {
  const packed = outbox.splice(0);
  const { link, decisions } = useKeep.getState();
  const isCurrent = (): boolean => useKeep.getState().decisions === decisions;
  const stop = (fault?: KeepFault): void => void (isCurrent() && useKeep.setState({ ...OFF, fault }));
  if (link !== "asked" && !(await hasDatabase()))
    return stop(typeof link === "object" ? "erased" : undefined);

  let tab = tabNow(packed);
  if (link === "opening" && isCurrent()) useKeep.setState({ isOpening: true });
  const result = await exchange(() => {
    tab = tabNow(packed);
    return tab;
  });
  if (result === "apart") return stop(useKeep.getState().fault);
  if (typeof result === "string") return stop(result === "newer" ? result : "erased");
  if (result.wrote) tellOtherTabs("changed");
  const arrivals = await openStored(result.arrived);
  if (!isCurrent()) return;
  takeChange(result, arrivals, tab);
  useKeep.setState({ isOpening: false, isSaved: isAllStored(tabNow()) });
  if (useKeep.getState().fault === "blocked") useKeep.setState({ fault: undefined });
  if (typeof link === "string") {
    useKeep.setState({ fault: result.lostSeeds ? "damaged" : undefined });
    askToPersist(link === "asked");
  }
}

async function askToPersist(mayPrompt: boolean): Promise<void> {
  const answer = navigator.storage?.[mayPrompt ? "persist" : "persisted"]?.();
  useKeep.setState({ isDurable: (await answer?.catch(() => false)) ?? false });
}

const syncWithStorage = oneAtATime(() =>
  exchangeOnce().catch((error: unknown) => {
    const state = useKeep.getState();
    const fault = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    if (typeof state.link === "object") useKeep.setState({ fault, isSaved: false });
    else if (state.isOpening) useKeep.setState({ ...OFF, fault: "unopened" });
    // Storage that is blocked is no fault until the player asks for it.
    else if (state.link !== "off") useKeep.setState({ ...OFF, fault: isKeeping(state) ? fault : undefined });
  }),
);

/** The keeping that files may be packed for now. They wait for the report, which packing would hold up. */
function readyKeeping(): string | undefined {
  const { link, fault } = useKeep.getState();
  const isBusy = ["running", "failed"].includes(useAudit.getState().state);
  return typeof link === "object" && !isBusy && fault !== "full" && fault !== "blocked"
    ? link.keepingId
    : undefined;
}

const storeFiles = oneAtATime(async () => {
  const { link } = useKeep.getState();
  if (typeof link === "string") return;
  for (const batch of batchesOf(ownContents().sources.filter(({ id }) => !link.sources.get(id)?.isWhole))) {
    for (let isFirst = true, isDone = false; !isDone; isFirst = false) {
      if (readyKeeping() !== link.keepingId) return;
      const slice = await askQuietly(async (api) => api.pack(isFirst ? await handedOver(batch) : undefined));
      if (!slice || readyKeeping() !== link.keepingId) return;
      outbox.push(...slice.items);
      await syncWithStorage();
      isDone = slice.isDone;
    }
  }
});

function catchUp(): void {
  syncWithStorage().then(storeFiles);
}

/** Turning it off erases the storage, and leaves the audit in the page. */
export async function setKeeping(on: boolean): Promise<void> {
  decide(on ? "asked" : "off");
  if (on) catchUp();
  else await erase("changed");
}

/** The others are told afterwards, or they would open it all again. */
async function erase(news: "changed" | "forget"): Promise<void> {
  const isEmpty = await clearStored().catch(() => false);
  if (!isKeeping(useKeep.getState()))
    useKeep.setState(isEmpty ? { isForgotten: true } : { fault: "not-erased" });
  tellOtherTabs(news);
}

/** Erases the storage, and the files and seeds of every open tab. */
export function forgetEverything(): Promise<void> {
  forgetInThisTab();
  return erase("forget");
}

function forgetAudit(): void {
  decide("off");
  startOver();
  setSeeds("");
  useView.setState({ message: undefined });
}

let isFollowing = false;

/** Opens what was kept, and follows every later change. It starts on the first visit to the audit, and never stops. */
export function followStorage(): void {
  if (isFollowing) return;
  isFollowing = true;
  onForgetting(forgetAudit);
  hearOtherTabs("changed", catchUp);
  setInterval(() => isKeeping(useKeep.getState()) && !document.hidden && catchUp(), LOOK_MILLISECONDS);
  useAudit.subscribe((now, before) => {
    if (!isKeeping(useKeep.getState())) return;
    if (now.edits !== before.edits) {
      // An edit may have made room, so a save that failed is tried again.
      useKeep.setState(({ fault }) => ({ isSaved: false, fault: fault === "damaged" ? fault : undefined }));
    }
    if (now.edits !== before.edits || now.state !== before.state) catchUp();
  });
  useKeep.setState({ link: "opening" });
  catchUp();
}

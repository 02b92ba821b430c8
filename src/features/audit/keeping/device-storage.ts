/** The kept audit in IndexedDB. Its format is in docs/links-and-limits.md. */
import {
  clear,
  createStore,
  get,
  getMany,
  promisifyRequest,
  keys as storedKeys,
  type UseStore,
} from "idb-keyval";
import * as v from "valibot";
import { isJson } from "../../../engine/audit/reading/files/find-records.ts";
import {
  isFromLaterRelease,
  KEPT_VERSION,
  KeptFile,
  KeptSeeds,
} from "../../../engine/audit/reading/files/kept-file.ts";
import type { Source } from "../store/sources.ts";
import { newSource } from "../store/sources.ts";
import { FILE_PREFIX } from "./keys.ts";
import type { Change, Stored, Tab } from "./reconcile.ts";
import { reconcile } from "./reconcile.ts";

const DATABASE = "cotejo";
const META = "meta";
/** Each is text until it becomes a blob, so not all are read at once. */
const FILES_AT_ONCE = 20;

/** Using it creates the database, so nothing may use it before the player asks to keep something. */
let connection = createStore(DATABASE, "audit");

/** iOS drops connections with no `close` event, and idb-keyval then fails for good (its issues 165 and 175). */
const store: UseStore = (mode, use) =>
  connection(mode, use).catch(() => {
    connection = createStore(DATABASE, "audit");
    return connection(mode, use);
  });

const Meta = v.object({
  ...KeptSeeds.entries,
  keepingId: v.optional(v.string(), ""),
});
const StoredFile = v.intersect([KeptFile, v.object({ added: v.number() })]);

export async function hasDatabase(): Promise<boolean> {
  return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
}

/** Everything of the tab's that may have to be written. */
export interface TabWithFiles extends Tab {
  readonly files: ReadonlyMap<string, KeptFile>;
}

export type Exchange = "newer" | "ended" | "apart" | (Change & { wrote: boolean; lostSeeds: boolean });

function exchangeIn(
  table: IDBObjectStore,
  tab: TabWithFiles,
  meta: unknown,
  allKeys: IDBValidKey[],
): Exchange {
  if (isFromLaterRelease(meta)) return "newer";
  const { success, output } = v.safeParse(Meta, meta);
  const keys = allKeys.map(String).filter((key) => key.startsWith(FILE_PREFIX));
  const stored: Stored | undefined =
    allKeys.length > 0 ? { ...(success ? output : { keepingId: "", seeds: [] }), keys } : undefined;
  const change = reconcile(tab, stored, `${Date.now()}-${Math.random()}`);
  if (typeof change === "string") return change;

  const { keepingId, seeds } = change.synced;
  const next = { version: KEPT_VERSION, seeds, keepingId };
  const isNewMeta = !success || JSON.stringify(next) !== JSON.stringify(output);
  // A later release may be able to read it.
  if (!success && meta !== undefined) table.put(meta, `backup:${Date.now()}`);
  if (isNewMeta) table.put(next, META);
  for (const key of change.removed) table.delete(key);
  // The fraction keeps files that are stored together in the order that they came.
  change.put.forEach((key, place) => {
    table.put({ ...tab.files.get(key), added: Date.now() + place / change.put.length }, key);
  });
  const wrote = isNewMeta || change.put.length + change.removed.length > 0;
  return { ...change, wrote, lostSeeds: !success && stored !== undefined };
}

/** One transaction, in which the tab, as it is at that instant, is reconciled with the storage. */
export function exchange(tabNow: () => TabWithFiles): Promise<Exchange> {
  return store("readwrite", async (table) => {
    const found = await Promise.all([
      promisifyRequest(table.get(META)),
      promisifyRequest(table.getAllKeys()),
    ]);
    try {
      const result = exchangeIn(table, tabNow(), ...found);
      await promisifyRequest(table.transaction);
      return result;
    } catch (error) {
      // A write that throws would leave those before it to be committed.
      if (!table.transaction.error) table.transaction.abort();
      throw table.transaction.error ?? error;
    }
  });
}

/** One that cannot be read is named as damaged, and stays in the storage until the player removes it. */
function sourceOf(id: string, value: unknown): { source: Source; added: number } {
  if (!v.is(StoredFile, value)) {
    const name = isJson(value) && typeof value.name === "string" ? value.name : "?";
    return {
      added: 0,
      source: newSource({ id, name, blob: undefined, fault: { problem: "damaged-in-storage" } }),
    };
  }
  const { name, json, problem, beginning, added } = value;
  const blob = json ? new Blob([json]) : undefined;
  return { added, source: newSource({ id, name, blob, fault: problem && { problem, beginning } }) };
}

/** A file is damaged only if it fails while the store still answers. Otherwise this throws. */
function readOneByOne(keys: readonly string[]): Promise<unknown[]> {
  return Promise.all(keys.map((key) => get(key, store).catch(() => get(META, store).then(() => undefined))));
}

/** In the order that they were added. One that another tab has deleted meanwhile is dropped by the next exchange. */
export async function openStored(keys: readonly string[]): Promise<Source[]> {
  const opened: ReturnType<typeof sourceOf>[] = [];
  for (let start = 0; start < keys.length; start += FILES_AT_ONCE) {
    const some = keys.slice(start, start + FILES_AT_ONCE);
    const values = await getMany(some, store).catch(() => readOneByOne(some));
    opened.push(...some.map((key, place) => sourceOf(key, values[place])));
  }
  return opened.sort((a, b) => a.added - b.added).map(({ source }) => source);
}

/** Whether the store was then read back empty. */
export async function clearStored(): Promise<boolean> {
  await clear(store);
  return (await storedKeys(store)).length === 0;
}

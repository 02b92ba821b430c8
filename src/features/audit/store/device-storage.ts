/** The kept audit in IndexedDB. Its format is in docs/links-and-limits.md. */
import { clear, createStore, del, get, promisifyRequest, type UseStore } from "idb-keyval";
import * as v from "valibot";
import {
  isFromLaterRelease,
  KEPT_VERSION,
  KeptFile,
  KeptSeeds,
} from "../../../engine/audit/files/kept-file.ts";

const DATABASE = "cotejo";
const META = "meta";
const FILE = "file:";

let opened: UseStore | undefined;

/** Opening the database creates it, so nothing may open it before the player asks to keep something. */
function store(): UseStore {
  opened ??= createStore(DATABASE, "audit");
  return opened;
}

const StoredFile = v.intersect([KeptFile, v.object({ added: v.number() })]);
export type StoredFile = v.InferOutput<typeof StoredFile>;

export type Stored =
  | { readonly is: "absent" | "newer" }
  | {
      readonly is: "present" | "damaged";
      readonly seeds: readonly string[];
      readonly keys: readonly string[];
    };

export async function readStored(): Promise<Stored> {
  if (!opened && !(await indexedDB.databases()).some(({ name }) => name === DATABASE))
    return { is: "absent" };
  const [meta, all] = await store()("readonly", (table) =>
    Promise.all([promisifyRequest(table.get(META)), promisifyRequest(table.getAllKeys())]),
  );
  if (all.length === 0) return { is: "absent" };
  if (isFromLaterRelease(meta)) return { is: "newer" };
  const files = all.map(String).filter((key) => key.startsWith(FILE));
  return v.is(KeptSeeds, meta)
    ? { is: "present", seeds: meta.seeds, keys: files }
    : { is: "damaged", seeds: [], keys: files };
}

/** Undefined if it is damaged. It is left where it is, in case a later release can read it. */
export async function readStoredFile(key: string): Promise<StoredFile | undefined> {
  const file = await get(key, store());
  return v.is(StoredFile, file) ? file : undefined;
}

/** One transaction, in which `write` sees the seeds as they are stored at that instant. */
async function withMeta(write: (table: IDBObjectStore, meta: unknown) => void): Promise<void> {
  return store()("readwrite", async (table) => {
    write(table, await promisifyRequest(table.get(META)));
    await promisifyRequest(table.transaction);
  });
}

/** Makes the storage ready for writing. What cannot be read is backed up first, and a later release's is left alone. */
export function startStoring(): Promise<void> {
  return withMeta((table, meta) => {
    if (v.is(KeptSeeds, meta) || isFromLaterRelease(meta)) return;
    if (meta !== undefined) table.put(meta, `backup:${Date.now()}`);
    table.put({ version: KEPT_VERSION, seeds: [] }, META);
  });
}

/** Like every write, it does nothing if another tab has just forgotten everything. */
export function changeStoredSeeds(change: (seeds: readonly string[]) => string[]): Promise<void> {
  return withMeta(
    (table, meta) => v.is(KeptSeeds, meta) && table.put({ ...meta, seeds: change(meta.seeds) }, META),
  );
}

/** The key comes from the contents, so two tabs that add the same file store it once. */
export async function storeFile({ digest, ...file }: KeptFile & { digest: string }): Promise<string> {
  await withMeta(
    (table, meta) => v.is(KeptSeeds, meta) && table.put({ ...file, added: Date.now() }, FILE + digest),
  );
  return FILE + digest;
}

export const deleteStoredFile = (key: string): Promise<void> => del(key, store());
export const clearStored = (): Promise<void> => clear(store());

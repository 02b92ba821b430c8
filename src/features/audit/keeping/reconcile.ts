/**
 * What a tab and the storage must each do to be in step, whichever of them changed. It is pure: `device-storage.ts`
 * runs it inside one transaction, so every state that it returns is stored whole or not at all.
 *
 * Two rules make it safe. A source's marker is stored no later than the first of its files, and leaves no sooner
 * than the last has come. And a tab writes only to the keeping that it joined, which ends when the storage is erased.
 */
import type { Source } from "../store/sources.ts";

/** All of the storage but the files' contents. */
export interface Stored {
  /** Drawn anew each time that keeping is turned on. */
  readonly keepingId: string;
  readonly keys: readonly string[];
  readonly seeds: readonly string[];
}

/** How much of one source is stored: a key for each of its files so far. */
interface Progress {
  readonly keys: readonly string[];
  readonly isWhole: boolean;
}

/** The storage as the tab last left it. A difference on either side is a change made since. */
export interface Synced extends Stored {
  readonly sources: ReadonlyMap<string, Progress>;
}

/** A source's file that is ready to be stored or, with no key, the end of that source. */
export interface Packed {
  readonly id: string;
  readonly index: number;
  readonly key?: string;
}

export interface Tab {
  /**
   * Before it has joined: `asked` once the player ticks the box, `opening` while the page looks for what was kept,
   * and otherwise `off`.
   */
  readonly link: Synced | "asked" | "opening" | "off";
  readonly sources: readonly Pick<Source, "id" | "marker">[];
  readonly seeds: readonly string[];
  readonly packed: readonly Packed[];
}

export interface Change {
  /** What the storage must hold, and the tab's next link. */
  readonly synced: Synced;
  /** Keys to store, each a packed file's or a marker; and keys to delete. */
  readonly put: readonly string[];
  readonly removed: readonly string[];
  /** Keys for the tab to open as sources, and the sources that it must let go. */
  readonly arrived: readonly string[];
  readonly dropped: readonly string[];
}

const NOTHING = { keys: [], seeds: [], sources: new Map() };

export function without<T>(items: readonly T[], others: readonly T[]): T[] {
  const unwanted = new Set(others);
  return items.filter((item) => !unwanted.has(item));
}

const union = <T>(...lists: readonly (readonly T[])[]): T[] => [...new Set(lists.flat())];

/** What either side added since `base` is in, and what either removed is out. */
function merge(base: readonly string[], ours: readonly string[], theirs: readonly string[]): string[] {
  return union(without(theirs, without(base, ours)), without(ours, base));
}

/** A tab that holds something joins only if its player asks: what it holds may have been forgotten elsewhere. */
function joins({ link, sources, seeds }: Tab, stored: Stored | undefined): boolean {
  if (link === "asked") return true;
  return stored !== undefined && (link === "opening" || sources.length + seeds.length === 0);
}

function progressOf(
  { sources, packed }: Tab,
  base: Pick<Synced, "sources">,
  stored: Stored,
): Map<string, Progress> {
  const storedKeys = new Set(stored.keys);
  const start = (id: string): Progress =>
    storedKeys.has(id) ? { keys: [id], isWhole: true } : { keys: [], isWhole: false };
  const progress = new Map(sources.map(({ id }) => [id, base.sources.get(id) ?? start(id)]));
  for (const { id, index, key } of packed) {
    const keys = progress.get(id)?.keys.slice(0, index);
    // After a write that failed there is a gap, and the source must be packed again from its start.
    if (keys?.length === index) progress.set(id, { keys: key ? [...keys, key] : keys, isWhole: !key });
  }
  return progress;
}

/** `ended` if the storage was erased under the tab, and `apart` if the tab is not keeping. */
export function reconcile(tab: Tab, found: Stored | undefined, newId: string): Change | "ended" | "apart" {
  const { link } = tab;
  if (typeof link === "object" && link.keepingId !== found?.keepingId) return "ended";
  if (typeof link === "string" && !joins(tab, found)) return "apart";
  const base = typeof link === "object" ? link : NOTHING;
  const stored = found ?? { ...NOTHING, keepingId: newId };

  const progress = progressOf(tab, base, stored);
  const keysOf = (id: string): readonly string[] => progress.get(id)?.keys ?? [];
  const markers = tab.sources.filter(({ id }) => !progress.get(id)?.isWhole).map(({ marker }) => marker);
  const packed = tab.packed.flatMap(({ id, index, key }) => (key && keysOf(id)[index] === key ? key : []));
  const keys = union(merge(base.keys, [...progress.keys()].flatMap(keysOf), stored.keys), markers, packed);

  // A source that has lost a file to another tab is let go, and what is left of it comes back as separate files.
  const present = new Set(keys);
  const dropped = [...progress.keys()].filter((id) => !keysOf(id).every((key) => present.has(key)));
  for (const id of dropped) progress.delete(id);
  const staying = tab.sources.filter(({ id }) => progress.has(id));
  const held = staying.flatMap(({ id, marker }) =>
    progress.get(id)?.isWhole ? keysOf(id) : [...keysOf(id), marker],
  );
  const arrived = without(keys, held);
  for (const key of arrived) progress.set(key, { keys: [key], isWhole: true });

  const seeds = merge(base.seeds, tab.seeds, stored.seeds);
  return {
    synced: { keepingId: stored.keepingId, keys, seeds, sources: progress },
    put: without(keys, stored.keys),
    removed: without(stored.keys, keys),
    arrived,
    dropped,
  };
}

/** Whether closing the tab now would lose nothing. */
export function isAllStored({ link, sources, seeds }: Tab): boolean {
  return (
    typeof link === "object" &&
    sources.length === link.sources.size &&
    sources.every(({ id }) => link.sources.get(id)?.isWhole) &&
    union(seeds, link.seeds).length === Math.min(seeds.length, link.seeds.length)
  );
}

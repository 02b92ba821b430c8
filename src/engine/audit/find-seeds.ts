import { hashSeed } from "../fairness/commitment.ts";
import type { Pair } from "./bet.ts";

export const MAX_SEED_TEXT = 1_000_000;

/** Something pasted that looks like a seed, and fits no bet. */
export interface Stray {
  readonly text: string;
  /** It is one of the archive's hashes, where its seed was wanted. */
  readonly isHash: boolean;
  /** It came in a record, not from the player. */
  readonly carried?: boolean;
}

const SEED_LENGTH = 64;
/** A label run into a seed, as in "Seed6714…", adds a few hex digits to it. */
const MOST_EXTRA_DIGITS = 8;

function readingsOfRun(run: string): string[] {
  const extra = run.length - SEED_LENGTH;
  if (extra <= 0) return [run];
  if (extra % SEED_LENGTH === 0) return run.match(/.{64}/g) ?? [];
  return Array.from({ length: Math.min(extra, MOST_EXTRA_DIGITS) + 1 }, (_, start) =>
    run.slice(start, start + SEED_LENGTH),
  );
}

/** Finds the pairs' server seeds in any text, and among those `carried`, by hash. Only a seed's hash decides, so guessing freely is safe. */
export function findSeeds(
  pasted: string,
  pairs: readonly Pair[],
  carried: ReadonlyMap<string, string>,
): { seeds: Map<string, string>; strays: Stray[] } {
  const hashes = new Set(pairs.map((pair) => pair.hash));
  const clientSeeds = new Set(pairs.map((pair) => pair.clientSeed));
  const seeds = new Map<string, string>();

  function fits(candidate: string): boolean {
    const hash = hashSeed(candidate);
    if (hashes.has(hash)) seeds.set(hash, candidate);
    return hashes.has(hash);
  }

  const text = pasted.replace(/\p{DI}/gu, "");
  const lines = pasted.split(/\r?\n/);
  for (const candidate of new Set([
    ...lines,
    ...lines.map((line) => line.trim()),
    ...text.split(/[\s,;:="'&]+/),
  ]))
    fits(candidate);

  const runsIn = (source: string): string[] => [...new Set(source.match(/[0-9a-f]{24,}/gi))];
  const fitsSomehow = (run: string): boolean =>
    readingsOfRun(run.toLowerCase()).filter(fits).length > 0 || fits(run);
  // A seed broken over two lines.
  for (const run of runsIn(text.replace(/\s+/g, ""))) fitsSomehow(run);
  const unmatched = runsIn(text).filter((run) => !fitsSomehow(run));

  const found = [...seeds.values()].join(" ");
  const strays: Stray[] = unmatched
    .filter((run) => !clientSeeds.has(run) && !seeds.has(run.toLowerCase()))
    .filter((run) => run.length >= SEED_LENGTH || !found.includes(run.toLowerCase()))
    .map((run) => ({ text: run, isHash: hashes.has(run.toLowerCase()) }));
  if (seeds.size === 0 && strays.length === 0 && text.trim() !== "")
    strays.push({ text: text.trim(), isHash: false });
  for (const [hash, seed] of carried) {
    if (hashes.has(hash)) seeds.set(hash, seed);
    else strays.push({ text: seed, isHash: hashes.has(seed), carried: true });
  }
  return { seeds, strays };
}

/** All that is worth keeping of the pasted text, which might hold anything: the seeds, and what looks like one. */
export function seedsIn(pasted: string, pairs: readonly Pick<Pair, "serverSeed">[]): string[] {
  const found = pairs.flatMap(({ serverSeed }) => serverSeed ?? []);
  return [...new Set([...(pasted.match(/[0-9a-f]{32,}/gi) ?? []), ...found])];
}

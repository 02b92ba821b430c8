import { hashSeed } from "../../fairness/commitment.ts";
import { SEED_LENGTH, seedNear } from "../../fairness/typos.ts";
import type { Pair } from "../history/bet.ts";

export const MAX_SEED_TEXT = 1_000_000;

/** Something pasted that looks like a seed, and fits no bet. */
export interface UnmatchedSeed {
  readonly text: string;
  /** It is one of the archive's hashes, where its seed was wanted. */
  readonly isHash: boolean;
  /** It came in a record, not from the player. */
  readonly carried?: boolean;
}

/** A seed that fits once one slip of the finger is put right. Its hash proves the repair. */
export interface RepairedSeed {
  readonly typed: string;
  readonly seed: string;
}

/** A word as long as a seed, give or take a character. */
const NEARLY_A_SEED = /\b[0-9a-z]{63,65}\b/gi;
/** Each try takes a few milliseconds, and the text is gone through at every key that is typed. */
const MOST_REPAIRS_TRIED = 30;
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
): { seeds: Map<string, string>; strays: UnmatchedSeed[]; repaired: RepairedSeed[] } {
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
  const repaired = [...new Set(text.match(NEARLY_A_SEED))]
    .filter((typed) => !hashes.has(typed.toLowerCase()) && !clientSeeds.has(typed) && !fitsSomehow(typed))
    .slice(0, seeds.size < hashes.size ? MOST_REPAIRS_TRIED : 0)
    .flatMap((typed) => {
      const seed = seedNear(typed, (hash) => hashes.has(hash));
      return seed && fits(seed) ? { typed, seed } : [];
    });
  const mended = repaired.reduce((before, { typed, seed }) => before.replaceAll(typed, seed), text);
  const unmatched = runsIn(mended).filter((run) => !fitsSomehow(run));

  const found = [...seeds.values()].join(" ");
  const strays: UnmatchedSeed[] = unmatched
    .filter((run) => !clientSeeds.has(run) && !seeds.has(run.toLowerCase()))
    .filter((run) => run.length >= SEED_LENGTH || !found.includes(run.toLowerCase()))
    .map((run) => ({ text: run, isHash: hashes.has(run.toLowerCase()) }));
  if (seeds.size === 0 && strays.length === 0 && text.trim() !== "")
    strays.push({ text: text.trim(), isHash: false });
  for (const [hash, seed] of carried) {
    if (hashes.has(hash)) seeds.set(hash, seed);
    else strays.push({ text: seed, isHash: hashes.has(seed), carried: true });
  }
  return { seeds, strays, repaired };
}

/** All that is worth keeping of the pasted text, which might hold anything: what looks like a seed, and the `known` seeds in it. */
export function seedsIn(pasted: string, known: readonly string[]): string[] {
  const runs = pasted.match(new RegExp(`${NEARLY_A_SEED.source}|[0-9a-f]{32,}`, "gi")) ?? [];
  // A seed that is typed key by key would otherwise leave each of its beginnings behind.
  const inRuns = runs.join(" ");
  return [...new Set([...runs, ...known.filter((seed) => pasted.includes(seed) && !inRuns.includes(seed))])];
}

/** Which of a text's codes is the seed and which its hash; or, for a shared round, its hash and its salt. */
import { CHAINS } from "../../engine/fairness/chains.ts";
import { NONE_OF_THESE, type Offers } from "../questions.ts";
import { CODE_LABELS, labelledStretches } from "./labels.ts";
import { type Block, type Statement, valuesOf } from "./read-block.ts";
import { codesIn, provenPairs, tidyCode } from "./read-codes.ts";

interface Codes {
  readonly offers: Offers;
  /** Those that need no label to be certain. */
  readonly proven: readonly string[];
  readonly hasStrayCode?: boolean;
  readonly hasSecondPair?: boolean;
}

export const isCodeLabel = (label: string): boolean => CODE_LABELS.some((each) => each === label);

/** With one word at most between, such as "is". */
const CODE_COMES_NEXT = /^\W*(?:\p{L}+\W+)?\w{64}/u;

/** Each code with its label, or with "bare". Those of the next pair, and client seeds, are left out. */
export function labelledCodes({ stated, chat }: Block): Statement[] {
  const text = chat.join("\n");
  const proven = provenPairs([...stated.map(([, value]) => value), ...codesIn(text)]).flatMap(Object.values);
  const labelled = labelledStretches(text).flatMap(([label, after]): Statement[] => {
    const [code] = codesIn(after);
    if (!code) return [];
    const isClientSeed =
      label === "client" && CODE_COMES_NEXT.test(after) && !proven.includes(tidyCode(code));
    return isCodeLabel(label) || isClientSeed ? [[label, code]] : [];
  });
  const bare = codesIn(text).filter((code) => !labelled.some(([, each]) => each === code));
  return [...stated, ...labelled]
    .filter(([label]) => isCodeLabel(label) && label !== "ignored")
    .concat(bare.map((code) => ["bare", code]));
}

export function gamesSaltedWith(codes: readonly Statement[]): string[] {
  return CHAINS.filter(({ salt }) => codes.some(([, code]) => tidyCode(code) === salt)).map(
    ({ game }) => game,
  );
}

export function readRound(codes: readonly Statement[]): Codes {
  const all = [...new Set(codes.map(([, code]) => code))];
  const known = all.filter((code) => gamesSaltedWith([["", code]]).length > 0);
  const salt = known.length > 0 || all.length < 2 ? known : valuesOf(codes, "seed");
  return { offers: { hash: all.filter((code) => !salt.includes(code)), salt }, proven: all };
}

/** With no pair that proves itself, only the labels tell. */
function byLabels(codes: readonly Statement[], isOwnBet: boolean): Offers {
  const [seeds, bare] = [valuesOf(codes, "server", "seed"), valuesOf(codes, "bare")];
  const hashes = valuesOf(codes, "commitment", "hash");
  const [only, another] = new Set(codes.map(([, code]) => tidyCode(code)));
  if (only && !another) {
    // Before the pair is rotated, the seed's place shows its hash.
    if (seeds.length > 0 && hashes.length > 0) return { commitment: hashes };
    if (!isOwnBet && valuesOf(codes, "bare", "hash", "seed").length > 0) return { code: [only] };
  }
  // "Seed" alone is too weak a label to rule out another code.
  const server = valuesOf(codes, "server").length > 0 ? seeds : [...seeds, ...bare];
  // An active pair's hash is not that of any seed in the text.
  if (server.length === 0) return { commitment: [...hashes, ...valuesOf(codes, "active")] };
  const hasSpare = hashes.length === 0 && bare.length > (seeds.length > 0 ? 0 : 1);
  return { server, commitment: hasSpare ? [...bare, NONE_OF_THESE] : hashes };
}

/** An active pair's seed is secret, so a seed beside its hash is of an earlier pair. */
export function hasActiveAndEarlierPair(codes: readonly Statement[]): boolean {
  return valuesOf(codes, "active").length > 0 && valuesOf(codes, "server", "seed", "bare").length > 0;
}

export function readSeedPair(codes: readonly Statement[], isOwnBet: boolean): Codes {
  const [pair, second] = provenPairs(codes.map(([, code]) => code));
  if (!pair)
    return { offers: byLabels(codes, isOwnBet), proven: [], hasStrayCode: hasActiveAndEarlierPair(codes) };
  const proven = [pair.server, pair.commitment];
  const strays = codes.filter(([, code]) => !proven.map(tidyCode).includes(tidyCode(code)));
  // A pair that fits must not vouch for a bet that was made with another seed.
  const rivals = valuesOf(strays, "server", "seed");
  const rivalHashes = rivals.length > 0 ? [...valuesOf(strays, "commitment", "hash"), NONE_OF_THESE] : [];
  return {
    offers: { server: [pair.server, ...rivals], commitment: [pair.commitment, ...rivalHashes] },
    proven,
    hasStrayCode: strays.length > 0,
    hasSecondPair: second !== undefined,
  };
}

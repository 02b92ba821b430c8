/** Rewrites the engine's checkpoints from the known rounds, with node:crypto rather than our own kernel. */
import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { CHAINS } from "../engine/fairness/chains.ts";
import { KNOWN_ROUNDS } from "./known-rounds.ts";

const SPACING = 100_000;

function derive(id: string, rounds: readonly (readonly [number, string])[]): string[] {
  const known = new Map(rounds);
  const latest = Math.max(...known.keys());
  const checkpoints: string[] = [];
  let current = known.get(latest) as string;
  for (let round = latest; round > 0; round--) {
    if ((known.get(round) ?? current) !== current) throw new Error(`Round ${round} is not in ${id}`);
    if (round % SPACING === 0) checkpoints.unshift(current);
    current = hash("sha256", current);
  }
  if (current !== CHAINS.find((chain) => chain.id === id)?.terminatingHash) {
    throw new Error(`${id} does not end in its terminating hash`);
  }
  return checkpoints;
}

const lists = Object.entries(KNOWN_ROUNDS).map(
  ([id, rounds]) =>
    `  "${id}": [\n${derive(id, rounds)
      .map((checkpoint) => `    "${checkpoint}",\n`)
      .join("")}  ],\n`,
);

writeFileSync(
  "src/engine/fairness/checkpoints.ts",
  `/** Written by \`npm run checkpoints\`; do not edit. */
export const CHECKPOINT_SPACING = ${SPACING};

/** For each chain, the hash of every round that is a multiple of the spacing, in order. */
export const CHECKPOINTS: Partial<Record<string, readonly string[]>> = {
${lists.join("")}};
`,
);

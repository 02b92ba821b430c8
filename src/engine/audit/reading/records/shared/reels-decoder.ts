import * as v from "valibot";
import { REELS } from "../../../../games/slots/reel-slots.table.ts";
import type { ReelSpin } from "../../../../games/slots/reel-slots.ts";
import {
  SPINS_AWARDED,
  type scarabSpin,
  type tomeOfLife,
  windowAt,
} from "../../../../games/slots/reel-slots.ts";
import { at } from "../../../../lists.ts";
import type { Item } from "../../../../model/choices.ts";
import type { RecordDoubt } from "../../../../model/doubts.ts";
import type { RecordDecoder } from "../decoder.ts";
import { defineDecoder } from "../decoder.ts";
import { BETWEEN_SPINS, spinsOf } from "./outcome-text.ts";
import { listOf, positions } from "./shapes.ts";

/** The calculator confirms what each spin shows, but not how many spins a bet has. */
function doubtAboutLength(recorded: string, expected: readonly ReelSpin[]): RecordDoubt | undefined {
  const sharedSpinsAgree = recorded
    .split(BETWEEN_SPINS)
    .every((stops, spin) => (expected[spin]?.stops.join(" ") ?? stops) === stops);
  return sharedSpinsAgree ? "bonus-spins" : undefined;
}

const reelRound = v.object({
  offsets: v.pipe(
    positions(REELS.length, REELS.length),
    v.check((stops) => stops.every((stop, reel) => stop < at(REELS, reel).length)),
  ),
  view: v.optional(v.array(v.array(v.string()))),
  bonusTotal: v.number(),
  bonusRemaining: v.number(),
});

/** Scarab Spin also records the symbols shown. Any that are not those of the stops are kept, and fail. */
function shownIn({ offsets, view }: v.InferOutput<typeof reelRound>): readonly Item[] {
  return !view || view.join() === windowAt(offsets).join() ? offsets : [...offsets, "≠", ...view.flat()];
}

export function reelsDecoder(game: typeof scarabSpin | typeof tomeOfLife, stateKey: string): RecordDecoder {
  return defineDecoder(game as typeof tomeOfLife, {
    stateKey,
    // The stops are kept as text: a bonus of lists would take over a kilobyte.
    schema: v.pipe(
      v.object({ lines: v.number(), rounds: listOf(reelRound, 1) }),
      v.transform(({ lines, rounds }) => {
        // A bought bonus has no flag: its first round has already used a free spin.
        const { bonusTotal, bonusRemaining } = at(rounds, 0);
        const bought =
          "bought" in game.options && bonusTotal >= SPINS_AWARDED && bonusRemaining === bonusTotal - 1;
        const [stops, shown] = [spinsOf(rounds.map(({ offsets }) => offsets)), spinsOf(rounds.map(shownIn))];
        return { lines, bought, stops, shown: shown === stops ? stops : shown };
      }),
    ),
    written: ({ lines, bought, shown }) => ({
      lines,
      rounds: shown.split(BETWEEN_SPINS).map((spin) => ({
        offsets: spin.split(" ").map(Number),
        bonusTotal: bought ? SPINS_AWARDED : 0,
        bonusRemaining: bought ? SPINS_AWARDED - 1 : 0,
      })),
    }),
    options: ({ lines, bought }) => (bought ? { lines, bought } : { lines }),
    facts: ({ stops }) => ({
      spins: stops.split(BETWEEN_SPINS).map((spin) => ({ stops: spin.split(" ").map(Number) })),
    }),
    outcome: {
      recorded: ({ shown }) => shown,
      expected: ({ spins }) => spinsOf(spins.map(({ stops }) => stops)),
      doubt: ({ bought, shown }, { spins }) => (bought ? "bought-bonus" : doubtAboutLength(shown, spins)),
    },
  });
}

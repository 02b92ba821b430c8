import * as v from "valibot";
import { REEL_HEIGHTS, SAMURAI_SYMBOLS } from "../../games/slots/blue-samurai.table.ts";
import type { ShownSpin } from "../../games/slots/blue-samurai.ts";
import { blueSamurai, innerCells } from "../../games/slots/blue-samurai.ts";
import { REELS } from "../../games/slots/reel-slots.table.ts";
import type { ReelSpin } from "../../games/slots/reel-slots.ts";
import { SPINS_AWARDED, scarabSpin, tomeOfLife, windowAt } from "../../games/slots/reel-slots.ts";
import { at } from "../../lists.ts";
import type { Item } from "../../model/choices.ts";
import type { Misgiving } from "../check.ts";
import type { RecordRule } from "./rule.ts";
import { defineRule } from "./rule.ts";
import { listOf, positions } from "./shapes.ts";

const BETWEEN_SPINS = " | ";

const spinsOf = (spins: readonly (readonly Item[])[]): string =>
  spins.map((spin) => spin.join(" ")).join(BETWEEN_SPINS);

/** The calculator confirms what each spin shows, but not how many spins a bet has. */
function misgivingAboutLength(recorded: string, expected: readonly ReelSpin[]): Misgiving | undefined {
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

function reelRule(game: typeof scarabSpin | typeof tomeOfLife): RecordRule {
  return defineRule(game as typeof tomeOfLife, {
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
    options: ({ lines, bought }) => (bought ? { lines, bought } : { lines }),
    facts: ({ stops }) => ({
      spins: stops.split(BETWEEN_SPINS).map((spin) => ({ stops: spin.split(" ").map(Number) })),
    }),
    outcome: {
      recorded: ({ shown }) => shown,
      expected: ({ spins }) => spinsOf(spins.map(({ stops }) => stops)),
      misgiving: ({ bought, shown }, { spins }) =>
        bought ? "bought-bonus" : misgivingAboutLength(shown, spins),
    },
  });
}

export const scarabSpinRule = reelRule(scarabSpin);
export const tomeOfLifeRule = reelRule(tomeOfLife);

const samuraiRound = v.pipe(
  v.object({
    type: v.picklist(["regular", "bonus", "special"]),
    view: v.array(v.array(v.picklist(SAMURAI_SYMBOLS))),
  }),
  v.check(({ view }) => view.map((reel) => reel.length).join() === REEL_HEIGHTS.join()),
  v.transform(({ type, view }) => ({
    type,
    symbols: type === "special" ? innerCells(view.flat()) : view.flat(),
  })),
);

const symbolsOf = (rounds: readonly ShownSpin[]): string => spinsOf(rounds.map(({ symbols }) => symbols));

export const blueSamuraiRule = defineRule(blueSamurai, {
  schema: v.object({ rounds: listOf(samuraiRound, 1) }),
  facts: ({ rounds }) => ({ spins: rounds }),
  outcome: {
    recorded: ({ rounds }) => symbolsOf(rounds),
    expected: ({ spins }) => symbolsOf(spins),
    // Only single-spin bets have been seen in archives, so only the paid spin can accuse.
    misgiving: ({ rounds }, { spins }) =>
      symbolsOf(rounds.slice(0, 1)) === symbolsOf(spins.slice(0, 1)) ? "bonus-spins" : undefined,
  },
});

import * as v from "valibot";
import { REEL_HEIGHTS, SAMURAI_SYMBOLS } from "../../games/slots/blue-samurai.table.ts";
import {
  innerCells,
  type SamuraiSpin,
  SPECIAL_SPINS,
  scoreLines,
  specialPay,
} from "../../games/slots/blue-samurai.ts";
import { MAX_BONUS_SPINS } from "../../games/slots/paylines.ts";
import { LINE_PAYS, PAYLINES, REELS } from "../../games/slots/reel-slots.table.ts";
import { type ReelSpin, SPINS_AWARDED, scoreSpin, totalOfSpins } from "../../games/slots/reel-slots.ts";
import { at, sum } from "../../lists.ts";
import type { Payout } from "../../model/evidence.ts";
import type { Misgiving } from "../check.ts";
import { defineRule, listOf, positions, type RecordRule, whole } from "./rule.ts";

/** Real bets have shown line prizes up to this many stakes per line, and up to three scatters. */
const HIGHEST_CONFIRMED_PAY = 100;

const BETWEEN_SPINS = " | ";

const spinsOf = (spins: readonly (readonly (number | string)[])[]): string =>
  spins.map((spin) => spin.join(" ")).join(BETWEEN_SPINS);

/** The calculator confirms what each spin shows, but not how many spins a bet has. */
function misgivingAboutLength(recorded: string, expected: readonly ReelSpin[]): Misgiving | undefined {
  const sharedSpinsAgree = recorded
    .split(BETWEEN_SPINS)
    .every((stops, spin) => (expected[spin]?.stops.join(" ") ?? stops) === stops);
  return sharedSpinsAgree ? "bonus-spins" : undefined;
}

function isUnconfirmed({ wins, scatters }: ReelSpin): boolean {
  return (
    scatters > 3 ||
    wins.some(({ symbol, count }) => (LINE_PAYS[symbol]?.[count - 1] ?? 0) > HIGHEST_CONFIRMED_PAY)
  );
}

const reelRound = v.object({
  offsets: v.pipe(
    positions(40, REELS.length),
    v.check((stops) => stops.every((stop, reel) => stop < at(REELS, reel).length)),
  ),
  view: v.optional(v.array(v.array(v.string()))),
  bonusTotal: v.number(),
  bonusRemaining: v.number(),
});

function reelRule(game: "scarab-spin" | "tome-of-life"): RecordRule {
  return defineRule({
    game,
    // Scored while reading, and the stops kept as text: a bonus of lists would take over a kilobyte.
    schema: v.pipe(
      v.object({ lines: whole(1, PAYLINES.length), rounds: listOf(reelRound, 1, 2 * MAX_BONUS_SPINS) }),
      v.transform(({ lines, rounds }) => {
        // A bought bonus has no flag: its first round has already used a free spin.
        const { bonusTotal, bonusRemaining } = at(rounds, 0);
        const bought =
          game === "tome-of-life" && bonusTotal >= SPINS_AWARDED && bonusRemaining === bonusTotal - 1;
        const spins = rounds.map(({ offsets }, spin) =>
          scoreSpin(offsets, lines, spin > 0 || bought ? "bonus" : "regular"),
        );
        const payout: Payout = {
          multiplier: totalOfSpins(spins, lines, bought),
          doubt: spins.some(isUnconfirmed) ? "second-hand-payout" : undefined,
        };
        // Scarab Spin also records the symbols shown. Any that are not those of the stops are kept, and fail.
        const shown = spins.map(({ stops, window }, spin) => {
          const { view = window } = at(rounds, spin);
          return view.join() === window.join() ? stops : [...stops, "≠", ...view.flat()];
        });
        return { lines, bought, payout, stops: spinsOf(shown) };
      }),
    ),
    options: ({ lines, bought }) => (bought ? { lines, bought } : { lines }),
    payout: ({ payout }) => payout,
    outcome: {
      recorded: ({ stops }) => stops,
      expected: ({ spins }) => spinsOf(spins.map(({ stops }) => stops)),
      misgiving: ({ bought, stops }, { spins }) =>
        bought ? "bought-bonus" : misgivingAboutLength(stops, spins),
    },
  });
}

export const scarabSpinRule = reelRule("scarab-spin");
export const tomeOfLifeRule = reelRule("tome-of-life");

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

type SamuraiRound = Pick<SamuraiSpin, "type" | "symbols">;

function samuraiTotal(rounds: readonly SamuraiRound[]): number {
  let specials = 0;
  return sum(
    rounds.map(({ type, symbols }) => {
      if (type !== "special") return scoreLines(symbols, type).multiplier;
      return ++specials % SPECIAL_SPINS === 0 ? specialPay(symbols) : 0;
    }),
  );
}

const symbolsOf = (rounds: readonly SamuraiRound[]): string => spinsOf(rounds.map(({ symbols }) => symbols));

export const blueSamuraiRule = defineRule({
  game: "blue-samurai",
  schema: v.object({ rounds: listOf(samuraiRound, 1, 2000) }),
  payout: ({ rounds }) => ({ multiplier: samuraiTotal(rounds), doubt: "second-hand-payout" }),
  outcome: {
    recorded: ({ rounds }) => symbolsOf(rounds),
    expected: ({ spins }) => symbolsOf(spins),
    // Only single-spin bets have been seen in archives, so only the paid spin can accuse.
    misgiving: ({ rounds }, { spins }) =>
      symbolsOf(rounds.slice(0, 1)) === symbolsOf(spins.slice(0, 1)) ? "bonus-spins" : undefined,
  },
});

/** Source: the operator's calculator. Each float sets its own tile; the bet pays the sum of those picked. */

import { meanOf } from "../../chance/distribution.ts";
import { InputError } from "../../errors.ts";
import { at, range, times } from "../../lists.ts";
import { addCents, cutToCents, withoutNoise } from "../../math.ts";
import { someOf } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import { prizesOfTable } from "../../model/look-up.ts";
import type { Difficulty } from "../../model/options.ts";
import { DIFFICULTY, wholeNumber } from "../../model/options.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Payout, Prize } from "../../model/prizes.ts";
import { combinePrizes, multiplierOf, rtpOf } from "../../model/prizes.ts";
import { paid } from "../../model/settlement.ts";
import type { None, Wager } from "../../model/wager.ts";
import { BARS_TABLES } from "./bars.table.ts";

export const BARS_TILES = range(0, 29);

export interface BarsOptions {
  difficulty: Difficulty;
  tiles: number;
}

function shownOnTile(multiplier: number, tiles: number): number {
  return cutToCents(multiplier / tiles);
}

/** What one tile can be worth, as the board shows it. No two rows show the same figure. */
export function tilePrizes({ difficulty, tiles }: BarsOptions): Prize[] {
  return prizesOfTable(BARS_TABLES[difficulty]).map((prize) => ({
    ...prize,
    multiplier: shownOnTile(prize.multiplier, tiles),
  }));
}

/** That several tiles pay the sum of their uncut values is a third party's rule, which fits the return. */
function sharedOut(total: number, tiles: number): Payout {
  return { multiplier: withoutNoise(total / tiles), evidence: tiles === 1 ? "published" : "second-hand" };
}

const wager: Wager<BarsOptions, { multipliers: readonly number[] }, { picks: readonly number[] }, None> = {
  choices: ({ tiles }) => ({ picks: { ...someOf(BARS_TILES, tiles), least: tiles } }),
  settle({ multipliers }, { picks }, options) {
    const rows = picks.map((tile) => {
      const shown = at(multipliers, tile);
      const row = BARS_TABLES[options.difficulty].find(
        ({ multiplier }) => shownOnTile(multiplier, options.tiles) === shown,
      );
      // Only a record can show a value that no tile has.
      if (!row) throw new InputError("multipliers", "unknown-item", String(shown));
      return row;
    });
    return paid(sharedOut(rows.map(multiplierOf).reduce(addCents), options.tiles));
  },
  prizes: (_picks, { difficulty, tiles }) =>
    combinePrizes(
      times(tiles, () => prizesOfTable(BARS_TABLES[difficulty])),
      addCents,
    ).map(({ multiplier, chance }) => ({ ...sharedOut(multiplier, tiles), chance })),
  payTables({ options, outcome, choices: { picks = [] } }) {
    const picked = picks.map((tile) => outcome.multipliers[tile]);
    return [
      {
        by: "tile",
        rows: tilePrizes(options).map((prize) => prizeRow(prize, picked.includes(prize.multiplier))),
      },
    ];
  },
  rtp: ({ difficulty }) => rtpOf(meanOf(prizesOfTable(BARS_TABLES[difficulty]))),
};

export const bars = defineGame(
  {
    id: "bars",
    checkedAgainst: "calculator",
    options: { difficulty: DIFFICULTY, tiles: wholeNumber(1, 5, 1) },
    draw: (stream, { difficulty, tiles }) => ({
      multipliers: BARS_TILES.map(() => {
        const { multiplier } = stream.lookUp(BARS_TABLES[difficulty]);
        const shown = shownOnTile(multiplier, tiles);
        stream.trace?.formula(`${multiplier} ÷ ${tiles} → ${shown}`);
        // Nobody has seen whether the cut or the uncut value is paid.
        if (multiplier / tiles - shown > 1e-9) stream.trace?.doubt("bars-cut", shown, multiplier / tiles);
        return shown;
      }),
    }),
  },
  wager,
);

/** Source: the operator's calculator. The pool shrinks, although its published code always uses 40. */

import { meanOf } from "../../chance/distribution.ts";
import type { Stream } from "../../fairness/stream.ts";
import { at, keysOf, range } from "../../lists.ts";
import { combinations } from "../../math.ts";
import { memoise } from "../../memoise.ts";
import type { ChoiceSpecs } from "../../model/choices.ts";
import { someOf } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Prize } from "../../model/prizes.ts";
import { rtpOf } from "../../model/prizes.ts";
import type { None, Wager } from "../../model/wager.ts";
import type { KenoRisk } from "./keno.table.ts";
import { KENO_CONFIRMED_HITS, KENO_PAYS } from "./keno.table.ts";

export const KENO_NUMBERS = range(1, 40);
export const KENO_DRAWN = 10;
const MAX_PICKS = 10;
const RISKS = keysOf(KENO_PAYS);
const DEFAULT_RISK = "medium";

/** Indexed by how many picks were drawn. */
function listPrizes(risk: KenoRisk, picks: number): Prize[] {
  const size = KENO_NUMBERS.length;
  const seen = KENO_CONFIRMED_HITS[risk][picks];
  return at(KENO_PAYS[risk], picks - 1).map((multiplier, hits) => ({
    multiplier,
    chance:
      (combinations(KENO_DRAWN, hits) * combinations(size - KENO_DRAWN, picks - hits)) /
      combinations(size, picks),
    // A cell that pays nothing counts as confirmed only in a row that real bets have played.
    evidence: seen && (multiplier === 0 || seen.includes(hits)) ? "real" : "second-hand",
  }));
}

/** For 1 to 10 picks. */
const tablesAt = memoise((risk: KenoRisk) => range(1, MAX_PICKS).map((picks) => listPrizes(risk, picks)));

export interface Ticket {
  risk: KenoRisk;
  picks: readonly number[];
}

const CHOICES: ChoiceSpecs<Ticket> = {
  risk: { kind: "one", values: RISKS, default: DEFAULT_RISK },
  picks: someOf(KENO_NUMBERS, MAX_PICKS),
};

const wager: Wager<None, { hits: readonly number[] }, Ticket, { readonly caught: number }> = {
  choices: () => CHOICES,
  examplePlay: { picks: [3, 11, 17, 24, 38] },
  settle({ hits }, { risk, picks }) {
    const caught = picks.filter((pick) => hits.includes(pick)).length;
    const { multiplier, evidence } = at(at(tablesAt(risk), picks.length - 1), caught);
    return { finished: true, multiplier, evidence, caught };
  },
  prizes: ({ risk, picks }) => at(tablesAt(risk), picks.length - 1),
  payTables({ choices: { risk = DEFAULT_RISK, picks }, settlement }) {
    const prizes = at(tablesAt(risk), (picks?.length ?? MAX_PICKS) - 1);
    return [
      { by: "caught", rows: prizes.map((prize, hits) => prizeRow(prize, hits === settlement?.caught, hits)) },
    ];
  },
  rtp: () => rtpOf(...RISKS.flatMap((risk) => tablesAt(risk).map(meanOf))),
};

export const keno = defineGame(
  {
    id: "keno",
    checkedAgainst: "calculator",
    options: {},
    draw: (stream: Stream) => ({ hits: stream.draw(KENO_NUMBERS, KENO_DRAWN) }),
    recognisable: {
      kind: "numbers",
      items: KENO_NUMBERS,
      ordered: false,
      repeats: false,
      length: () => KENO_DRAWN,
      of: ({ hits }) => hits,
    },
  },
  wager,
);

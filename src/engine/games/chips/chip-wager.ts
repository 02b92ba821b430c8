/** What Roulette, Baccarat and Zoo share: chips on a layout, all settled by one draw. */

import { at, sum } from "../../lists.ts";
import { withoutNoise } from "../../math.ts";
import { memoise } from "../../memoise.ts";
import type { Chips, ChoiceSpecs } from "../../model/choices.ts";
import { chipEntries, totalOfChips } from "../../model/choices.ts";
import type { Evidence } from "../../model/evidence.ts";
import { weaker } from "../../model/evidence.ts";
import type { PayTable } from "../../model/pay-table.ts";
import type { Payout, Prize } from "../../model/prizes.ts";
import { mergePrizes, rtpOf } from "../../model/prizes.ts";
import type { Paid } from "../../model/settlement.ts";
import type { None, Wager } from "../../model/wager.ts";

export interface ChipPlay<Name extends string = string> {
  chips: Chips<Name>;
}

export interface ChipReturns {
  /** What each chip placed gave back, in the chips' own unit. */
  readonly returns: Chips;
}

interface ChipRules<Facts, Name extends string> {
  readonly names: readonly Name[];
  readonly examplePlay?: ChipPlay<Name>;
  /** Every outcome that pays differently, with its exact chance. */
  outcomes(): readonly (readonly [outcome: Facts, chance: number])[];
  /** What a chip returns per unit. */
  pays(name: Name, outcome: Facts): Payout;
  /** `rtpOfChip` is there for a table that shows it. */
  payTable(outcome: Facts, placed: readonly Name[], rtpOfChip: (name: Name) => number): PayTable;
}

export function chipWager<Facts, Name extends string>({
  names,
  examplePlay,
  outcomes,
  pays,
  payTable,
}: ChipRules<Facts, Name>): Wager<None, Facts, ChipPlay<Name>, ChipReturns> {
  const placedOf = (chips: Chips<Name>): [Name, number][] =>
    chipEntries(chips).filter(([, amount]) => amount > 0);

  /** Everything returned over everything staked, on the weakest evidence among the chips. */
  function settle(outcome: Facts, { chips }: ChipPlay<Name>): Paid & ChipReturns {
    const returns: Record<string, number> = {};
    let evidence: Evidence = "real";
    for (const [name, amount] of placedOf(chips)) {
      const payout = pays(name, outcome);
      returns[name] = amount * payout.multiplier;
      evidence = weaker(evidence, payout.evidence);
    }
    const multiplier = withoutNoise(totalOfChips(returns) / totalOfChips(chips));
    return { finished: true, multiplier, evidence, returns };
  }

  const outcomeChances = memoise<void, number[]>(() => outcomes().map(([, chance]) => chance));
  const payoutsOf = memoise((name: Name) => outcomes().map(([outcome]) => pays(name, outcome)));

  /** What `settle` gives on each outcome. It goes by tables, since an audit asks it of every bet. */
  function prizes({ chips }: ChipPlay<Name>): Prize[] {
    const returns = outcomeChances().map((chance) => ({
      multiplier: 0,
      chance,
      evidence: "real" as Evidence,
    }));
    for (const [name, amount] of placedOf(chips)) {
      payoutsOf(name).forEach(({ multiplier, evidence }, outcome) => {
        const total = at(returns, outcome);
        total.multiplier += amount * multiplier;
        total.evidence = weaker(total.evidence, evidence);
      });
    }
    const staked = totalOfChips(chips);
    return mergePrizes(
      mergePrizes(returns).map((prize) => ({
        ...prize,
        multiplier: withoutNoise(prize.multiplier / staked),
      })),
    );
  }

  const rtpOfChip = (name: Name): number =>
    sum(outcomes().map(([outcome, chance]) => chance * pays(name, outcome).multiplier));

  return {
    choices: () => ({ chips: { kind: "chips", names } }) as ChoiceSpecs<ChipPlay<Name>>,
    examplePlay,
    settle,
    prizes,
    payTables: ({ outcome, choices: { chips } }) => [
      payTable(outcome, chips ? placedOf(chips).map(([name]) => name) : [], rtpOfChip),
    ],
    rtp: memoise(
      () => rtpOf(...names.map(rtpOfChip)),
      () => "all",
    ),
  };
}

import { sum } from "../lists.ts";
import type { Chance, Trial, TrialOdds } from "./trial.ts";
import { isBig } from "./trial.ts";

function chanceThat(prizes: readonly Chance[], holds: (multiplier: number) => boolean): number {
  return sum(prizes.filter(({ multiplier }) => holds(multiplier)).map(({ chance }) => chance));
}

const isProfit = (multiplier: number): boolean => multiplier > 1;

interface Page {
  readonly odds: TrialOdds;
  readonly byResult: Map<number, readonly Trial[]>;
}

/** Turns bets into trials. Like bets get the very same list, so a million of them take no room of their own. */
export class TrialBook {
  readonly #byContents = new Map<string, Page>();
  readonly #byTable = new WeakMap<readonly Chance[], Page>();
  readonly #climbs = new WeakMap<readonly Chance[], (readonly Trial[])[]>();

  /** A bet settled by one draw, which is won if it returns more than its stake. */
  ofDraw(prizes: readonly Chance[], multiplier: number): readonly Trial[] {
    const { odds, byResult } = this.#byTable.get(prizes) ?? this.#pageOf(prizes, isProfit);
    let trials = byResult.get(multiplier);
    if (!trials) {
      trials = [{ odds, stake: 1, multiplier, won: isProfit(multiplier), big: isBig(multiplier) }];
      byResult.set(multiplier, trials);
    }
    return trials;
  }

  /**
   * A trial for each step, up to the first failure, won if it is survived. Its stake is what the player held
   * before it, so nobody needs to know where they meant to stop. `ladder` is each stop's prize and whole chance.
   */
  ofSteps(ladder: readonly Chance[], survived: number, fell: boolean): readonly Trial[] {
    const known = this.#climbs.get(ladder) ?? [];
    this.#climbs.set(ladder, known);
    const ending = 2 * survived + Number(fell);
    known[ending] ??= ladder.slice(0, survived + Number(fell)).map((after, step) => {
      const before = ladder[step - 1] ?? { multiplier: 1, chance: 1 };
      const prize = {
        multiplier: after.multiplier / before.multiplier,
        chance: after.chance / before.chance,
      };
      const { odds } = this.#pageOf([{ multiplier: 0, chance: 1 - prize.chance }, prize], isSurvival);
      const won = step < survived;
      return {
        odds,
        stake: before.multiplier,
        multiplier: won ? prize.multiplier : 0,
        won,
        big: won && isBig(prize.multiplier),
      };
    });
    return known[ending];
  }

  #pageOf(prizes: readonly Chance[], isWin: (multiplier: number) => boolean): Page {
    let key = isWin === isProfit ? "draw" : "step";
    for (const { multiplier, chance } of prizes) if (multiplier > 0) key += ` ${multiplier} ${chance}`;
    const page = this.#byContents.get(key) ?? {
      odds: { prizes, winChance: chanceThat(prizes, isWin), bigChance: chanceThat(prizes, isBig) },
      byResult: new Map(),
    };
    this.#byContents.set(key, page);
    // Long lists are the games' own lasting tables, whose key is worth not writing again.
    if (prizes.length > 2) this.#byTable.set(prizes, page);
    return page;
  }
}

function isSurvival(multiplier: number): boolean {
  return multiplier > 0;
}

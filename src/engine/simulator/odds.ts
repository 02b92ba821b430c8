/** What a plan's next bet may pay. That can depend on Dice's win chance, or on the money left for a double. */
import { AliasTable } from "../chance/alias-table.ts";
import type { Distribution } from "../chance/distribution.ts";
import { chanceThat, meanOf, scaled } from "../chance/distribution.ts";
import type { AnyGame } from "../games/registry.ts";
import { findGame } from "../games/registry.ts";
import { PRIZE_POOL, ROLLS } from "../games/rolls/dice.ts";
import { withoutNoise } from "../math.ts";
import { once } from "../memoise.ts";
import type { Plan } from "./plan.ts";
import { prizesOfBet, SLACK } from "./plan.ts";
import { isForDice } from "./rules.ts";
import type { DicePlay } from "./run.ts";

/** One of the three ways in which a bet can go, with the prizes that go that way. */
export interface Way {
  readonly chance: number;
  readonly table: AliasTable;
}

export interface Odds {
  /** The share of the stake that is lost on average. */
  readonly edge: number;
  readonly table: AliasTable;
  /** Lost, even and won, leaving out what cannot happen. */
  ways(): readonly Way[];
}

const wayOf = (multiplier: number): number => Number(multiplier > 1 + SLACK) - Number(multiplier < 1 - SLACK);

function oddsOf(prizes: Distribution): Odds {
  const ways = once(() =>
    [-1, 0, 1].flatMap((way) => {
      const chance = chanceThat(prizes, (multiplier) => wayOf(multiplier) === way);
      const own = prizes.filter(({ multiplier }) => wayOf(multiplier) === way);
      return chance > 0 ? { chance, table: new AliasTable(scaled(own, 1 / chance)) } : [];
    }),
  );
  return { edge: 1 - withoutNoise(meanOf(prizes)), table: new AliasTable(prizes), ways };
}

function dicePrizes(winChance: number): Distribution {
  const chance = winChance / ROLLS;
  return [
    { multiplier: 0, chance: 1 - chance },
    { multiplier: PRIZE_POOL / winChance, chance },
  ];
}

/** How many more stakes the money covers, up to `most`. */
export function spareStakes(stake: number, money: number, most: number): number {
  return money >= (most + 1) * stake ? most : Math.max(0, Math.floor(money / stake) - 1);
}

export class PlanOdds {
  /** Present unless the odds change from bet to bet. */
  readonly fixed: Odds | undefined;
  readonly #extraStakes: AnyGame["extraStakes"];
  /** By the spare stakes or the win chance. Each is worked out when a run first needs it. */
  readonly #known = new Array<Odds>(ROLLS);

  constructor(plan: Plan) {
    this.#extraStakes = findGame(plan.game)?.extraStakes;
    const changes = this.#extraStakes || plan.rules.some((rule) => isForDice(rule.do.type));
    this.fixed = changes ? undefined : oddsOf(prizesOfBet(plan));
  }

  at({ winChance }: DicePlay, stake: number, money: number): Odds {
    if (this.fixed) return this.fixed;
    const extra = this.#extraStakes;
    const key = extra ? spareStakes(stake, money, extra.most) : winChance;
    this.#known[key] ??= oddsOf(extra ? extra.prizes(key) : dicePrizes(key));
    return this.#known[key];
  }
}

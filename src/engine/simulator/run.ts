import { SLACK, slackAround } from "./plan.ts";

/** Why a run ends. Where several hold, the first counts. */
export type End = "goal" | "stopped" | "broke" | "finished";

/** How a bet went. One that returns exactly its stake is `EVEN`. */
export const EVEN = 0;
export const WON = 1;
export const LOST = 2;

/** Places in a run's gauges. A total and a streak take three each, in the order of the results above. */
export const TOTALS = 0;
export const STREAKS = 3;
export const BETS = 6;
export const NET = 7;
const GAUGES = 8;

/** What a rule acts on. */
export const STAKE = 0;
export const WIN_CHANCE = 1;
export const SIDE = 2;
export const STOP = 3;

/** If a gauge is between `least` and `most`, and a multiple of `every`, the target becomes itself × `times` + `plus`. */
export interface CompiledRule {
  readonly gauge: number;
  readonly least: number;
  readonly most: number;
  /** 0 for a gauge that need be no multiple. */
  readonly every: number;
  readonly target: number;
  readonly times: number;
  readonly plus: number;
}

/** In hundredths of a per cent. */
const LEAST_WIN_CHANCE = 1;
const MOST_WIN_CHANCE = 9800;
/** Far above any balance. Without it, a stake could overflow, and going back to the first would give NaN. */
const MOST_STAKE = 1e18;

/** The play of Dice, which rules can change. */
export interface DicePlay {
  /** In hundredths of a per cent, which is also how many rolls win. */
  readonly winChance: number;
  readonly isOver: boolean;
}

/** Where a run's results come from. */
export interface Draws {
  /** What the next bet returns for each unit of its stake. `money` is what the player has before it. */
  next(dice: DicePlay, stake: number, money: number): number;
}

export interface CompiledPlan extends DicePlay {
  readonly stake: number;
  readonly bets: number;
  readonly balance: number;
  readonly goal: number;
  /** For each result of a bet, the rules that may act after it, in their order. */
  readonly rulesAfter: readonly (readonly CompiledRule[])[];
}

/** One play of a plan from start to end. It can be started again, so that many runs allocate nothing. */
export class Run implements DicePlay {
  net = 0;
  staked = 0;
  bets = 0;
  end: End | undefined;
  winChance = 0;
  isOver = false;
  /** That of the next bet. */
  stake = 0;
  readonly #gauges = new Float64Array(GAUGES);
  readonly #plan: CompiledPlan;
  /** The plan's own, with room for binary noise. */
  readonly #goal: number;
  readonly #balance: number;

  constructor(plan: CompiledPlan) {
    this.#plan = plan;
    this.#goal = plan.goal - slackAround(plan.goal, plan.stake);
    this.#balance = plan.balance + slackAround(plan.balance, plan.stake);
    this.restart();
  }

  restart(): void {
    this.net = 0;
    this.staked = 0;
    this.bets = 0;
    this.end = undefined;
    this.winChance = this.#plan.winChance;
    this.isOver = this.#plan.isOver;
    this.stake = this.#plan.stake;
    this.#gauges.fill(0);
  }

  /** Makes this run go on from where `other` stands. */
  copy(other: Run): void {
    this.net = other.net;
    this.staked = other.staked;
    this.bets = other.bets;
    this.end = other.end;
    this.winChance = other.winChance;
    this.isOver = other.isOver;
    this.stake = other.stake;
    for (let gauge = 0; gauge < GAUGES; gauge++) this.#gauges[gauge] = other.#gauges[gauge] as number;
  }

  get money(): number {
    return this.#balance + this.net;
  }

  /** The present streak: of wins, or below 0, of losses. */
  get streak(): number {
    return (this.#gauges[STREAKS + WON] as number) - (this.#gauges[STREAKS + LOST] as number);
  }

  /** The net, with binary noise kept from making it a gain, a loss, or more than the balance. */
  get cleanNet(): number {
    const isEven = Math.abs(this.net) <= slackAround(this.staked, this.#plan.stake);
    return isEven ? 0 : Math.max(this.net, -this.#plan.balance);
  }

  /** Plays until the run has `last` bets, or ends. This is the simulator's inner loop, so its state is in locals. */
  playUntil(last: number, draws: Draws): void {
    const gauges = this.#gauges;
    const rulesAfter = this.#plan.rulesAfter;
    const goal = this.#goal;
    const balance = this.#balance;
    const mostLost = 1 - SLACK;
    const leastWon = 1 + SLACK;
    let { net, staked, bets, end, stake } = this;

    while (end === undefined && bets < last) {
      const multiplier = draws.next(this, stake, balance + net);
      net += stake * (multiplier - 1);
      staked += stake;
      bets++;
      // By the multiplier, so that a stake that has fallen to 0 still wins or loses, and can rise again.
      const result = WON * Number(multiplier > leastWon) + LOST * Number(multiplier < mostLost);
      (gauges[TOTALS + result] as number)++;
      (gauges[STREAKS + result] as number)++;
      if (result !== EVEN) gauges[STREAKS + WON + LOST - result] = 0;
      gauges[BETS] = bets;
      gauges[NET] = net;

      const rules = rulesAfter[result] as readonly CompiledRule[];
      for (let place = 0; place < rules.length; place++) {
        const rule = rules[place] as CompiledRule;
        const gauge = gauges[rule.gauge] as number;
        if (gauge < rule.least || gauge > rule.most) continue;
        if (rule.every > 0 && (gauge | 0) % (rule.every | 0) !== 0) continue;
        if (rule.target === STAKE) stake = within(0, MOST_STAKE, stake * rule.times + rule.plus);
        else if (rule.target === WIN_CHANCE) this.#changeWinChance(rule);
        else if (rule.target === SIDE) this.isOver = !this.isOver;
        else end = "stopped";
      }

      if (net >= goal) end = "goal";
      else if (stake > balance + net) end ??= "broke";
    }

    this.net = net;
    this.staked = staked;
    this.bets = bets;
    this.end = end ?? (bets === this.#plan.bets ? "finished" : undefined);
    this.stake = stake;
  }

  #changeWinChance({ times, plus }: CompiledRule): void {
    this.winChance = within(LEAST_WIN_CHANCE, MOST_WIN_CHANCE, Math.round(this.winChance * times + plus));
  }
}

function within(least: number, most: number, value: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The ways in which a plan may be going after so many bets, each with its chance. `rare-stakes.ts` has the method. */
import type { RandomStreams } from "../chance/random-streams.ts";
import { compilePlan } from "./compile-plan.ts";
import type { Plan } from "./plan.ts";
import type { CompiledPlan } from "./run.ts";
import { Run } from "./run.ts";

export interface Branch {
  readonly run: Run;
  chance: number;
}

/** A streak that rules wait for is told apart in at most this many steps. */
const STREAK_STEPS = 32;

function longestAwaited({ rules }: Plan, result: "win" | "lose"): number {
  const streaks = rules.map(({ type, on }) =>
    type === "bets" && on.betType === result && on.type !== "every" ? on.value : 0,
  );
  return Math.max(0, ...streaks);
}

function stepOf(streak: number, awaited: number): number {
  return awaited && Math.ceil(Math.min(streak, awaited) * Math.min(1, STREAK_STEPS / awaited));
}

export class Branches {
  readonly #plan: CompiledPlan;
  readonly #awaitedWins: number;
  readonly #awaitedLosses: number;
  readonly #streams: RandomStreams;
  readonly #byKind = new Map<number, Branch[]>();
  /** Kept for reuse, since making a run costs more than playing a bet. */
  readonly #unused: Branch[] = [];

  constructor(plan: Plan, streams: RandomStreams) {
    this.#plan = compilePlan(plan);
    this.#awaitedWins = longestAwaited(plan, "win");
    this.#awaitedLosses = longestAwaited(plan, "lose");
    this.#streams = streams;
  }

  /** The plan before its first bet. */
  root(): Branch {
    return { run: new Run(this.#plan), chance: 1 };
  }

  fork({ run, chance }: Branch, share: number): Branch {
    const branch = this.#unused.pop() ?? this.root();
    branch.run.copy(run);
    branch.chance = chance * share;
    return branch;
  }

  drop(branch: Branch): void {
    this.#unused.push(branch);
  }

  keep(branch: Branch): void {
    const kind = this.#kindOf(branch.run);
    const alike = this.#byKind.get(kind);
    if (alike) alike.push(branch);
    else this.#byKind.set(kind, [branch]);
  }

  /** Takes out all that were kept, joined into about `most`. Every kind has an equal part of those, and at least one. */
  take(most: number): Branch[] {
    const taken: Branch[] = [];
    const mostOfKind = Math.ceil(most / this.#byKind.size);
    for (const [kind, alike] of this.#byKind) {
      if (alike.length === 0) this.#byKind.delete(kind);
      else this.#join(alike, mostOfKind, taken);
    }
    return taken;
  }

  /** Branches of one kind have stakes within a factor of two, and are about as far into a streak that rules wait for. */
  #kindOf({ stake, streak }: Run): number {
    const doublings = Math.floor(Math.log2(Math.max(1, stake / this.#plan.stake)) + 1e-6);
    const step = streak > 0 ? stepOf(streak, this.#awaitedWins) : -stepOf(-streak, this.#awaitedLosses);
    return (doublings * (2 * STREAK_STEPS + 3) + step) | 0;
  }

  /** Empties `alike`. Neighbours by net are joined, since their futures are the most alike. */
  #join(alike: Branch[], most: number, taken: Branch[]): void {
    if (most > 1) alike.sort((a, b) => a.run.net - b.run.net);
    let total = 0;
    for (const { chance } of alike) total += chance;
    let [before, lastGroup] = [0, -1];
    for (let branch = alike.pop(); branch; branch = alike.pop()) {
      const group = Math.min(most - 1, Math.floor((most * (before + branch.chance / 2)) / total));
      before += branch.chance;
      taken.push(group === lastGroup ? this.#oneOf(taken.pop() as Branch, branch) : branch);
      lastGroup = group;
    }
  }

  /** One of the two, drawn by its chance, goes on with the chance of both. On average that changes no total. */
  #oneOf(first: Branch, second: Branch): Branch {
    const chance = first.chance + second.chance;
    const isFirst = this.#streams.next() * chance < first.chance;
    const chosen = isFirst ? first : second;
    this.drop(isFirst ? second : first);
    chosen.chance = chance;
    return chosen;
  }
}

/** A crooked game, day or size of stake drowns among many fair bets, so the question on wins is asked of each. */
import { DAY, writeDay } from "../calendar.ts";
import { Events, logOfSum, type Question, type Weighed, weigh } from "./events.ts";
import type { TriedBet } from "./trial.ts";

export type Slice =
  | { readonly by: "game"; readonly game: string }
  /** One game on one day, in UTC. */
  | { readonly by: "day"; readonly game: string; readonly day: string }
  /** The bets of at least `stake` dollars, and under ten times that. */
  | { readonly by: "stake"; readonly stake: number };

export interface Slices extends Weighed {
  /** The one that weighs most in the evidence. */
  readonly worst: (Slice & Question) | undefined;
  /** The size of stake that holds the most money. A bound from bets of dust would say nothing of it. */
  readonly mainStakes: (Slice & Question) | undefined;
}

type Placed = Pick<TriedBet, "game" | "time" | "value">;

/**
 * A family's nth slice has the weight 1 / 30n. With three families of this many, the weights add up to less than 1,
 * and each is fixed before its slice is played. So the weighted sum is a martingale too.
 */
const MOST_SLICES = 10_000;
const FIRST_WEIGHT = 1 / 30;

const powerOf = (value: number): number => Math.floor(Math.log10(value));
const stakeAt = (power: number): number => Number(`1e${power}`);

export function isInSlice(slice: Slice, { game, time, value }: Placed): boolean {
  if (slice.by === "stake") return Boolean(value) && stakeAt(powerOf(value ?? 0)) === slice.stake;
  return (
    game === slice.game &&
    (slice.by === "game" || (time !== undefined && Math.floor(time / DAY) === Date.parse(slice.day) / DAY))
  );
}

interface Tally {
  readonly slice: Slice;
  readonly logWeight: number;
  readonly events: Events;
  staked: number;
}

/** Sorts bets into their slices, in the order played. */
export class SliceTallies {
  readonly #all: Tally[] = [];
  readonly #counts = { game: 0, day: 0, stake: 0 };
  readonly #games = new Map<string, { whole: Tally | undefined; day: number; today: Tally | undefined }>();
  readonly #stakes = new Map<number, Tally | undefined>();

  /** The events of each slice that the bet is in. */
  eventsOf({ game = "", time, value }: Placed): (Events | undefined)[] {
    let ofGame = this.#games.get(game);
    if (!ofGame) {
      ofGame = { whole: this.#open({ by: "game", game }), day: Number.NaN, today: undefined };
      this.#games.set(game, ofGame);
    }
    if (time !== undefined && Math.floor(time / DAY) !== ofGame.day) {
      ofGame.day = Math.floor(time / DAY);
      ofGame.today = this.#open({ by: "day", game, day: writeDay(time) });
    }
    return [ofGame.whole?.events, ofGame.today?.events, value ? this.#ofStake(value) : undefined];
  }

  answer(): Slices {
    const terms = this.#all.map(({ logWeight, events }) => logWeight + events.logEvidence());
    const top = terms.reduce((a, b) => Math.max(a, b), -Infinity);
    const [richest] = this.#all.filter(({ staked }) => staked > 0).sort((a, b) => b.staked - a.staked);
    const asked = (tally: Tally | undefined): Slices["worst"] =>
      tally && { ...tally.slice, ...tally.events.answer() };
    return {
      ...weigh(terms.length > 0 ? logOfSum(terms) : 0),
      worst: asked(this.#all[terms.indexOf(top)]),
      mainStakes: asked(richest),
    };
  }

  #ofStake(value: number): Events | undefined {
    const power = powerOf(value);
    if (!this.#stakes.has(power)) this.#stakes.set(power, this.#open({ by: "stake", stake: stakeAt(power) }));
    const tally = this.#stakes.get(power);
    if (tally) tally.staked += value;
    return tally?.events;
  }

  #open(slice: Slice): Tally | undefined {
    const number = ++this.#counts[slice.by];
    if (number > MOST_SLICES) return undefined;
    const tally = { slice, logWeight: Math.log(FIRST_WEIGHT / number), events: new Events(), staked: 0 };
    this.#all.push(tally);
    return tally;
  }
}

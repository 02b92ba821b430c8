/** What a studio publishes of a slot. Its prize list is never among it. */
import { describe, InputError } from "../errors.ts";
import { keysOf } from "../lists.ts";
import { checkNumber } from "../model/check-choices.ts";

/** Stands for a game wherever a typical slot is meant. */
export const SLOT = "slot";

/** The standard deviation of a spin, in stakes. */
const DEVIATIONS = { low: 3, medium: 6, high: 12, extreme: 24 };
export const VOLATILITIES = keysOf(DEVIATIONS);
export type Volatility = keyof typeof DEVIATIONS;

/** The other figures do not fix the spread, so a slot of unknown volatility is shown as each of these. */
export const LIKELY_VOLATILITIES: readonly Volatility[] = ["low", "medium", "high"];

export const USUAL_SLOT = { hit: 30, top: 5000 };
const TOP = { min: 1, max: 1e7 };
const MOST_DEVIATION = 10_000;
/** The middle of the list's first piece. */
const LEAST_PRIZE = 0.05;

export interface SlotFigures {
  /** Per cent of the stakes that comes back. */
  readonly rtp: number;
  /** Per cent of the spins that pay anything. */
  readonly hit: number;
  /** The top prize, in stakes. */
  readonly top: number;
  /** A word, or the standard deviation itself. */
  readonly volatility: Volatility | number;
}

export type SlotInput = Pick<SlotFigures, "rtp" | "volatility"> & Partial<SlotFigures>;
export const SLOT_KEYS = ["rtp", "hit", "top", "volatility"];

export const deviationAskedOf = ({ volatility }: SlotFigures): number =>
  typeof volatility === "number" ? volatility : DEVIATIONS[volatility];

function checkPercentage(
  field: string,
  given: unknown,
  ifShare: "not-a-percentage" | "hit-as-share",
): number {
  const percentage = checkNumber(field, given, 0, 100);
  // 0.96 nearly always means 96 %, but that would be a guess.
  if (percentage <= 1) throw new InputError(field, ifShare);
  return percentage;
}

function checkVolatility(given: unknown): SlotFigures["volatility"] {
  if (given === undefined || typeof given === "number")
    return checkNumber("volatility", given, 0.01, MOST_DEVIATION);
  const word = VOLATILITIES.find((each) => each === given);
  if (!word) throw new InputError("volatility", "not-an-option", describe(given));
  return word;
}

export function checkSlot(given: Partial<Record<keyof SlotFigures, unknown>>): SlotFigures {
  const { hit: givenHit = USUAL_SLOT.hit, top: givenTop = USUAL_SLOT.top } = given;
  const rtp = checkPercentage("rtp", given.rtp, "not-a-percentage");
  const hit = checkPercentage("hit", givenHit, "hit-as-share");
  const top = checkNumber("top", givenTop, TOP.min, TOP.max);
  if (rtp > hit * top) throw new InputError("top", "top-too-low", Math.ceil((100 * rtp) / hit) / 100);
  if (rtp <= hit * LEAST_PRIZE) throw new InputError("hit", "hit-too-high");
  return { rtp, hit, top, volatility: checkVolatility(given.volatility) };
}

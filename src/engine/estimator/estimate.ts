/** What a slot costs on average. It is arithmetic: nothing is simulated, and nothing is said of variance. */
import { describe, InputError } from "../errors.ts";
import {
  type Decimal,
  type DecimalText,
  multiply,
  parseDecimal,
  toCents,
  writeCents,
  writeDecimal,
} from "./decimal.ts";

type Figure = number | DecimalText;

export interface EstimateInput {
  /** A percentage. */
  readonly rtp: Figure;
  readonly bet: Figure;
  readonly spins: Figure;
}

export interface Estimate {
  /** To the cent, such that `expectedReturn` + `expectedLoss` = `handle`. */
  readonly handle: DecimalText;
  readonly expectedReturn: DecimalText;
  readonly expectedLoss: DecimalText;
  readonly exactHandle: DecimalText;
  readonly exactReturn: DecimalText;
  /** There is a loss, but it shows as 0.00. */
  readonly lossUnderACent: boolean;
}

export const ESTIMATE_LIMITS = {
  rtp: { min: 1, max: 100, decimals: 8 },
  bet: { min: 0.01, max: 1_000_000, decimals: 4 },
  spins: { min: 1, max: 1_000_000_000, decimals: 0 },
} as const;

export type Quantity = keyof typeof ESTIMATE_LIMITS;

const PER_CENT: Decimal = { units: 1n, scale: 2 };

export function checkQuantity(field: string, quantity: Quantity, figure: Figure): Decimal {
  const { min, max, decimals } = ESTIMATE_LIMITS[quantity];
  const size = Number(describe(figure));
  if (size < 0) throw new InputError(field, "negative");
  // An RTP of 0.96 nearly always means 96 %, but that would be a guess.
  if (quantity === "rtp" && size <= min) throw new InputError(field, "not-a-percentage");
  if (size < min) throw new InputError(field, "too-small", min);
  if (size > max) throw new InputError(field, "too-large", max);
  const value = parseDecimal(describe(figure));
  if (!value) throw new InputError(field, "not-a-number");
  if (value.scale > decimals)
    throw new InputError(field, decimals === 0 ? "not-whole" : "too-precise", decimals);
  return value;
}

function expectation(input: EstimateInput): { handle: Decimal; returned: Decimal } {
  const { rtp, bet, spins } = { ...input };
  const share = multiply(checkQuantity("rtp", "rtp", rtp), PER_CENT);
  const handle = multiply(checkQuantity("bet", "bet", bet), checkQuantity("spins", "spins", spins));
  return { handle, returned: multiply(handle, share) };
}

export function estimate(input: EstimateInput): Estimate {
  const { handle, returned } = expectation(input);
  const loss = toCents(handle) - toCents(returned);
  return {
    handle: writeCents(toCents(handle)),
    expectedReturn: writeCents(toCents(returned)),
    expectedLoss: writeCents(loss),
    exactHandle: writeDecimal(handle),
    exactReturn: writeDecimal(returned),
    lossUnderACent: loss === 0n && Number(input.rtp) < 100,
  };
}

/** How much more the same handle costs at `otherRtp`; negative where it costs less. */
export function extraCost(input: EstimateInput, otherRtp: Figure): DecimalText {
  const cents =
    toCents(expectation(input).returned) - toCents(expectation({ ...input, rtp: otherRtp }).returned);
  return cents < 0n ? (`-${writeCents(-cents)}` as DecimalText) : writeCents(cents);
}

/** Exact, non-negative decimals: whole `units` of 10^−`scale`. Doubles would round 0.1 × 3 and half cents. */
export interface Decimal {
  readonly units: bigint;
  readonly scale: number;
}

/** A decimal written with a point. */
export type DecimalText = `${number}`;

export function parseDecimal(text: string): Decimal | undefined {
  const [, whole, fraction = ""] = /^(\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  return whole === undefined ? undefined : trim({ units: BigInt(whole + fraction), scale: fraction.length });
}

/** Without trailing zeros. */
export function trim({ units, scale }: Decimal): Decimal {
  return scale > 0 && units % 10n === 0n ? trim({ units: units / 10n, scale: scale - 1 }) : { units, scale };
}

export function multiply(a: Decimal, b: Decimal): Decimal {
  return trim({ units: a.units * b.units, scale: a.scale + b.scale });
}

/** Rounded half up to two decimals. */
export function toCents({ units, scale }: Decimal): bigint {
  const one = 10n ** BigInt(scale);
  return (units * 200n + one) / (2n * one);
}

export function writeDecimal({ units, scale }: Decimal): DecimalText {
  const digits = units.toString().padStart(scale + 1, "0");
  return (scale === 0 ? digits : `${digits.slice(0, -scale)}.${digits.slice(-scale)}`) as DecimalText;
}

export function writeCents(cents: bigint): DecimalText {
  return writeDecimal({ units: cents, scale: 2 });
}

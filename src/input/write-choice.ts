/** Options, choices and stakes as a link holds them. `read-choice.ts` reads them back. */

export function writeChoice(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (typeof value !== "object" || value === null || Array.isArray(value)) return String(value);
  return Object.entries(value)
    .map((pair) => pair.join(":"))
    .join();
}

export const STAKE = { min: 0, max: 1e12, decimals: 8 };

/** Never with exactly three decimals, which `readStake` would refuse as a possible thousands mark. */
export function writeStake(stake: number): string {
  return stake
    .toFixed(STAKE.decimals)
    .replace(/\.?0+$/, "")
    .replace(/\.\d{3}$/, "$&0");
}

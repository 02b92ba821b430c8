/** In unpacked bytes. Beyond these, a browser tab is likely to run out of memory. */
export const MAX_FILE_SIZE = 250_000_000;
export const MAX_TOTAL_SIZE = 2_000_000_000;

/** How many more bytes an audit takes. Whatever is read or unpacked spends it, even if it proves damaged. */
export interface SizeBudget {
  left: number;
}

export const fullBudget = (): SizeBudget => ({ left: MAX_TOTAL_SIZE });

/** The limit that a file of `size` bytes would pass, if any. */
export function limitPassed(size: number, budget: SizeBudget): "too-large" | "over-total" | undefined {
  if (size > MAX_FILE_SIZE) return "too-large";
  return size > budget.left ? "over-total" : undefined;
}

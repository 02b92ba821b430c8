/** The caller fills these from `sha256.ts`, so that the standard's figures are written once. */
export const INITIAL_STATE: usize = memory.data(8 * 4);
export const ROUND_CONSTANTS: usize = memory.data(64 * 4);

export const END_MARK: u32 = 0x80000000;

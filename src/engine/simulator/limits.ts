export const MONEY = { min: 1e-8, max: 1e12 };
export const MAX_BETS = 1_000_000;
export const MAX_RULES = 500;
export const MAX_PRIZES = 200;
export const MAX_MULTIPLIER = 1e9;

export const EXIT = {
  fine: 0,
  mismatch: 1,
  unusable: 2,
  /** Node's own status for a crash is 1, which would read as an accusation. */
  failed: 3,
  interrupted: 130,
} as const;

/** Input that cannot be used, for a cause that is already in words. */
export class Refusal extends Error {}

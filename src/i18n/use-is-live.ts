import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

/** False in the prerendered page, which must hold nothing of one player's or one browser's. */
export function useIsLive(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

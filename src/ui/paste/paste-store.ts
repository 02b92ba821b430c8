import { create } from "zustand";
import type { PastedBet } from "../../input/paste/pasted.ts";
import { onForgetting } from "../pages/other-tabs.ts";

/** What the last paste gave. It stands until another link is followed. */
export const useUnderstood = create<(PastedBet & { into: string | undefined; dropped: boolean }) | undefined>(
  () => undefined,
);

onForgetting(() => useUnderstood.setState(undefined, true));

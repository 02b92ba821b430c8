import { create } from "zustand";

/** What a reload would lose for good, being in no link. A new release waits for it. */
export const useWorkInHand = create(() => ({ round: false, audit: false }));

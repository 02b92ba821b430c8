import { create } from "zustand";

/** What a reload would lose just now. A new release waits for it. */
export const useWorkInHand = create(() => ({ round: false, audit: false }));

import { create } from "zustand";
import type { Params } from "../../input/route.ts";
import { onForgetting } from "../pages/other-tabs.ts";

interface LastPaste {
  readonly game: string | undefined;
  /** What it gave for certain. It is told of only while the form still holds that. */
  readonly fields: Params;
  readonly droppedHash: boolean;
  readonly assumedGame: boolean;
  readonly rounds: number | undefined;
}

export const useLastPaste = create<LastPaste | undefined>(() => undefined);

onForgetting(() => useLastPaste.setState(undefined, true));

import { create } from "zustand";
import type { BetQuery } from "../../../engine/audit/query.ts";

/** Which part of the report is in view. It outlives the page, so that Back from a finding finds it again. */
export interface View {
  /** Applies to the cost, the luck and the list, and never to the verdicts. */
  readonly filter: Pick<BetQuery, "game" | "from" | "to">;
  /** Undefined until the player chooses: the list then opens on whatever is gravest. */
  readonly show: BetQuery["show"];
  readonly search: string;
  readonly offset: number;
}

export const FIRST_VIEW: View = { filter: {}, show: undefined, search: "", offset: 0 };

export const useView = create<View>(() => FIRST_VIEW);

export function changeView(change: Partial<View>): void {
  useView.setState({ offset: 0, ...change });
}

import { create } from "zustand";
import type { GivenLimits } from "../../../engine/audit/figures/limits.ts";
import type { BetQuery } from "../../../engine/audit/figures/query.ts";
import { attempt } from "../../../engine/errors.ts";
import { readLimit, readLimits, type TypedLimits } from "../../../input/read-limits.ts";

/** The player's own, in which days and times are shown. */
export const TIME_ZONE = zoneOfDevice();

function zoneOfDevice(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // Chromium's name for a zone that the system does not give, which it then refuses.
  return !timeZone || timeZone === "Etc/Unknown" ? "UTC" : timeZone;
}

export type Filter = Pick<BetQuery, "game" | "from" | "to">;

interface ListView extends Pick<BetQuery, "sort" | "descending"> {
  /** Undefined until the player chooses: the list then opens on whatever is gravest. */
  readonly show: BetQuery["show"];
  readonly search: string;
  /** The bets that a line of the report led to. */
  readonly only: { readonly query: BetQuery; readonly named: string } | undefined;
  readonly offset: number;
}

/** Which part of the report is in view. It outlives the page, so that Back from a finding finds it again. */
export interface View extends ListView {
  /** Applies to all but the verdicts and the transfers. */
  readonly filter: Filter;
  /** As typed. One that was never touched suits the history. */
  readonly limits: TypedLimits;
  /** Undefined until the player opens or closes it: it is then open if there are findings. */
  readonly isListOpen: boolean | undefined;
  /** The list is to be brought into view, once it has its rows. */
  readonly isListWanted: boolean;
  readonly isSendOpen: boolean | undefined;
  /** The message to support as the player has edited it, and what it was before. */
  readonly message: { readonly edited: string; readonly original: string } | undefined;
}

const FIRST_LIST: ListView = {
  show: undefined,
  search: "",
  only: undefined,
  sort: "date",
  descending: false,
  offset: 0,
};

export const FIRST_VIEW: View = {
  ...FIRST_LIST,
  filter: {},
  limits: {},
  isListOpen: undefined,
  isListWanted: false,
  isSendOpen: undefined,
  message: undefined,
};

export const useView = create<View>(() => FIRST_VIEW);

/** A change to what the list holds, which starts it from its first page. */
export function changeView(change: Partial<View>): void {
  useView.setState({ offset: 0, ...change });
}

export function goToList(view: Partial<View>): void {
  useView.setState({ ...FIRST_LIST, ...view, isListOpen: true, isListWanted: true });
}

/** The filter, in the player's own days. */
export function useQuery(): BetQuery {
  return { ...useView((view) => view.filter), timeZone: TIME_ZONE };
}

/** Those that can be read. The field of any other says why not. */
export function useLimits(): GivenLimits {
  return readLimits(
    useView((view) => view.limits),
    (name, text) => {
      const limit = attempt(() => readLimit(name, text));
      return typeof limit === "number" ? limit : undefined;
    },
  );
}

import type { Action } from "../../../reports/audit/document.ts";
import { goToAnswer } from "../../../ui/pages/answer-area.tsx";
import { goToMessage } from "../exports/send-card.tsx";
import { changeView, goToList, useView } from "../store/view-store.ts";

export function act(action: Action): void {
  if (action === "message") goToMessage();
  else if ("days" in action) {
    const [from, to] = action.days;
    changeView({ filter: { ...useView.getState().filter, from, to } });
    // That is where the report says that it is narrowed.
    goToAnswer();
  } else {
    const { show, sort = "date", descending = false, ...query } = action.bets;
    const { named, isUnfiltered } = action;
    goToList({
      show,
      sort,
      descending,
      only: named ? { query, named } : undefined,
      ...(isUnfiltered && { filter: {} }),
    });
  }
}

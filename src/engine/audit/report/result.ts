import type { Luck } from "../../luck/measure-luck.ts";
import type { Rigging } from "../../luck/test-for-rigging.ts";
import type { Coverage } from "../figures/coverage.ts";
import type { CurrencyReport } from "../figures/currencies.ts";
import type { Dollars } from "../figures/dollars.ts";
import type { Habits } from "../figures/habits.ts";
import type { BetQuery } from "../figures/query.ts";
import type { Scope } from "../figures/scope.ts";
import type { Story } from "../figures/story.ts";
import type { Transfers } from "../figures/transfer-totals.ts";
import type { AuditReport } from "./report.ts";

/** All that an audit has to say, as plain data. The page, the paper, the terminal and the JSON are made from it alone. */
export interface AuditResult {
  /** These three are of the whole history. */
  readonly report: AuditReport;
  readonly rigging: Rigging & Coverage;
  readonly transfers: Transfers;
  /** The rest is of the bets that this selects. */
  readonly query: BetQuery;
  readonly dollars: Dollars;
  readonly coins: readonly CurrencyReport[];
  readonly story: Story;
  readonly habits: Habits;
  /** Absent while it is being worked out, which can take a few seconds. */
  readonly luck?: (Luck & { readonly scope: Scope }) | undefined;
}

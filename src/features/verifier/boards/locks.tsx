import { LOCKS, locksTried, scoreExit } from "../../../engine/locks/ladder.ts";
import { useWords } from "../../../i18n/language.ts";
import { lockRowWords } from "../../../i18n/messages/lock-row.ts";
import { LockRow, lockStates } from "../../../ui/bet/lock-row.tsx";
import type { Panel } from "./panel.ts";
import { LadderTable } from "./parts/pay-tables.tsx";

export const locksPanel: Panel<"locks"> = {
  Board: ({ outcome: { opened }, options: { exit } }) => (
    <LockRow exit={exit} states={lockStates(opened.slice(0, locksTried(opened, exit)))} />
  ),
  Pays({ outcome, options }) {
    const words = useWords(lockRowWords);
    const steps = LOCKS.map((_, index) => scoreExit(index + 1));
    return (
      <LadderTable
        heading={words.exit}
        steps={steps}
        marked={outcome.multiplier > 0 ? { step: options.exit, as: "hit" } : undefined}
      />
    );
  },
};

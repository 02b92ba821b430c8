import type { ReactNode } from "react";
import { chanceOfLosingRun } from "../../engine/luck/losing-run.ts";
import type { ReplayJob } from "../../engine/replay/job.ts";
import type { Plan } from "../../engine/replay/plan.ts";
import type { Tally } from "../../engine/replay/tally.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { replayWords } from "../../i18n/messages/replay.ts";

/** What the play would have returned over the range, against what the odds say. */
export function PlaySummary({
  job,
  tally,
  odds,
}: {
  job: ReplayJob;
  tally: Tally;
  odds: NonNullable<Plan["play"]>;
}): ReactNode {
  const { play: words } = useWords(replayWords);
  const format = useFormat();
  const language = useLanguage();
  const { scanned, returned, losses } = tally;
  const { length, from } = losses.longest;
  const chance = chanceOfLosingRun(scanned, length, odds.lossChance);
  return (
    <div
      className="stack gap-1"
      data-testid="replay-play"
      data-return={returned / scanned}
      data-longest-run={length}
    >
      <p className="note">{describeSettings(job.choices, language)}</p>
      <p className="font-semibold">
        {words.average(format.percent(returned / scanned), format.percent(odds.rtp))}
      </p>
      <p>
        {length === 0
          ? words.noLoss
          : words.run(
              format.number(length),
              String(from),
              chance > 0.9999 ? words.almostSure : format.chance(chance),
            )}
      </p>
    </div>
  );
}

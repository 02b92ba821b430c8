import type { ReactNode } from "react";
import { lengthOf, type ReplayJob } from "../../engine/replay/job.ts";
import type { Tally } from "../../engine/replay/tally.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { replayWords } from "../../i18n/messages/replay.ts";
import { type Fact, Stats } from "../../ui/controls/lists.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { TaskBar } from "../../ui/tasks/task-bar.tsx";
import type { Task } from "../../ui/tasks/use-task.ts";
import { PlaySummary } from "./play-summary.tsx";
import type { ReplayProgress } from "./run-replay.ts";

/** A search that luck would satisfy less often than this is called convincing. */
const CONVINCING = 0.01;
const MOST_NAMED = 5;

function SearchVerdict({
  tally: { matches, rows },
  byChance,
}: {
  tally: Tally;
  byChance: number | undefined;
}): ReactNode {
  const { search } = useWords(replayWords);
  const format = useFormat();
  if (matches === 0) return <Notice tone="info">{search.none}</Notice>;
  const title = matches <= MOST_NAMED ? search.found(matches, format.list(rows.map(String))) : undefined;
  if (byChance === undefined)
    return (
      <Notice tone="warn" title={title}>
        {search.unknown}
      </Notice>
    );
  if (byChance < CONVINCING && matches === 1)
    return (
      <Notice tone="good" title={title}>
        {search.convincing(format.chance(byChance))}
      </Notice>
    );
  return (
    <Notice tone="warn" title={title}>
      {search.coincidence(format.rough(byChance))} {matches > 1 && search.narrow}
    </Notice>
  );
}

export function ReplaySummary({
  job,
  task,
  status,
}: {
  job: ReplayJob;
  task: Task<ReplayProgress>;
  status: string;
}): ReactNode {
  const words = useWords(replayWords);
  const format = useFormat();
  const { tally, plan, elapsed } = task.progress;
  const { scanned, matches, longest } = tally;
  const share = scanned / lengthOf(job);
  const byChance = plan?.matchChance === undefined ? undefined : plan.matchChance * scanned;

  function pace(): string {
    if (task.state !== "running" || scanned === 0) return format.percent(share, 0);
    const seconds = (elapsed / 1000) * (1 / share - 1);
    const left =
      seconds < 90
        ? words.seconds(format.number(Math.ceil(seconds)))
        : words.minutes(format.number(seconds / 60, 0));
    return words.pace(
      format.percent(share, 0),
      format.number((1000 * scanned) / Math.max(1, elapsed), 0),
      left,
    );
  }

  const filtered = job.min !== undefined || job.seen !== undefined;
  const facts: Fact[] = task.state === "done" ? [] : [[words.scanned, format.number(scanned)]];
  if (filtered) facts.push([words.matches, format.number(matches)]);
  if (filtered && byChance !== undefined) {
    facts.push([words.byChance, format.rough(byChance)]);
  }
  if (job.min !== undefined) {
    const where = longest.length > 0 && (
      <span className="block text-xs font-normal">{words.droughtFrom(String(longest.from))}</span>
    );
    facts.push([
      words.drought,
      <>
        {format.number(longest.length)} {where}
      </>,
    ]);
  }

  return (
    <section
      className="card stack"
      data-testid="replay-summary"
      data-state={task.state}
      data-scanned={scanned}
      data-matches={matches}
    >
      <h2 className="text-xl font-semibold">{status}</h2>
      <TaskBar task={task} share={share} detail={pace()} />
      {facts.length > 0 && <Stats facts={facts} />}
      {plan?.play && scanned > 0 && <PlaySummary job={job} tally={tally} odds={plan.play} />}
      {job.seen !== undefined && (task.state === "done" || matches > 0) && (
        <SearchVerdict tally={tally} byChance={byChance} />
      )}
      <p className="note">{words.pastOnly}</p>
    </section>
  );
}

import type { ReactNode } from "react";
import { lengthOf, type ReplayJob } from "../../engine/replay/job.ts";
import type { PlayResult } from "../../engine/replay/replay-result.ts";
import { resultOf } from "../../engine/replay/replay-result.ts";
import { MAX_BETS } from "../../engine/simulator/limits.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { useGameFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { replayWords } from "../../i18n/messages/replay-words.ts";
import { linkTo, paramsOf, type Route } from "../../input/route.ts";
import { hidesSought, paceInWords, playInWords, searchStatement } from "../../reports/replay-in-words.ts";
import { type Fact, Stats } from "../../ui/controls/list-views.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { Link } from "../../ui/links/link.tsx";
import { editParams, useRoute } from "../../ui/links/route-store.ts";
import { TaskBar } from "../../ui/tasks/task-bar.tsx";
import type { Task } from "../../ui/tasks/use-task.ts";
import type { ReplayProgress } from "./run-replay.ts";

function planLink(
  { game, options, choices, serverSeed, clientSeed, ...range }: ReplayJob,
  commitment: string | undefined,
): Route {
  const plan = { ...options, ...choices, stake: 1, bets: Math.min(lengthOf(range), MAX_BETS), balance: 100 };
  return linkTo(
    "simulador",
    game,
    paramsOf({ ...plan, server: serverSeed, client: clientSeed, commitment, from: range.from }),
  );
}

function PlaySummary({ job, play }: { job: ReplayJob; play: PlayResult }): ReactNode {
  const language = useLanguage();
  const { play: words } = useWords(replayWords);
  const commitment = useRoute((route) => route.params.commitment);
  const [average, losses] = playInWords(play, job.game, language);
  return (
    <div
      className="stack gap-1"
      data-testid="replay-play"
      data-return={play.averageReturn}
      data-longest-run={play.losingRun.length}
    >
      <p className="note">{describeSettings(job.choices, formatOfGame(job.game, language))}</p>
      <p className="font-semibold">{average}</p>
      <p>{losses}</p>
      <p>{words.notYourMoney}</p>
      <Link className="button mt-1 self-start" to={planLink(job, commitment)}>
        {words.simulate}
      </Link>
    </div>
  );
}

interface ReplaySummaryProps {
  job: ReplayJob;
  task: Task<ReplayProgress>;
  status: string;
}

export function ReplaySummary({ job, task, status }: ReplaySummaryProps): ReactNode {
  const words = useWords(replayWords);
  const format = useGameFormat();
  const language = useLanguage();
  const { tally, plan, elapsed } = task.progress;
  const result = resultOf(tally, plan);
  const { scanned, matches, byChance, drought, play } = result;
  const total = lengthOf(job);
  const isMoving = task.state === "running" && scanned > 0;
  const pace = isMoving ? paceInWords(scanned, total, elapsed, language) : format.percent(scanned / total, 0);
  const hasSearched = job.seen !== undefined && (task.state === "done" || matches > 0 || hidesSought(job));
  const search = hasSearched && searchStatement(job, result, language);

  const filtered = job.min !== undefined || job.seen !== undefined;
  const facts: Fact[] = task.state === "done" ? [] : [[words.scanned, format.number(scanned)]];
  if (filtered) facts.push([words.matches, format.number(matches)]);
  if (filtered && byChance !== undefined) facts.push([words.byChance, format.rough(byChance)]);
  if (job.min !== undefined) {
    const where = drought.length > 0 && (
      <span className="block text-xs font-normal">{words.droughtFrom(String(drought.from))}</span>
    );
    facts.push([
      words.drought,
      <>
        {format.number(drought.length)} {where}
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
      <TaskBar task={task} share={scanned / total} detail={pace} />
      {search && (
        <Notice tone={search.tone} title={search.title}>
          {search.lines.join(" ")}
          {hidesSought(job) && (
            <button
              type="button"
              className="button self-start"
              onClick={() => editParams({ min: undefined })}
            >
              {words.search.dropMinimum}
            </button>
          )}
        </Notice>
      )}
      {facts.length > 0 && <Stats facts={facts} />}
      {play && <PlaySummary {...{ job, play }} />}
      <p className="note">{words.pastOnly}</p>
    </section>
  );
}

import { type ReactNode, useDeferredValue } from "react";
import { at } from "../../engine/lists.ts";
import type { ReplayJob } from "../../engine/replay/job.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { replayWords } from "../../i18n/messages/replay-words.ts";
import { whereStopped } from "../../reports/replay-in-words.ts";
import { Announcer } from "../../ui/controls/announcer.tsx";
import { LongList } from "../../ui/controls/long-list.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { DecimalMarkField, useDecimalMark } from "../../ui/exports/decimal-mark.tsx";
import { DownloadButton } from "../../ui/exports/download-button.tsx";
import { InAppHint } from "../../ui/exports/in-app-hint.tsx";
import { CopyLink } from "../../ui/links/copy-link.tsx";
import { AnswerBar } from "../../ui/pages/answer-bar.tsx";
import { useTask } from "../../ui/tasks/use-task.ts";
import { BetRow } from "./bet-row.tsx";
import { DistributionChart } from "./distribution-chart.tsx";
import { replayCsv } from "./replay-csv.ts";
import { ReplaySummary } from "./replay-summary.tsx";
import { noProgress, type ReplayProgress, runReplay } from "./run-replay.ts";

export function ReplayRun({ job }: { job: ReplayJob }): ReactNode {
  const words = useWords(replayWords);
  const format = useFormat();
  const language = useLanguage();
  const task = useTask<ReplayProgress>(JSON.stringify(job), noProgress(job), (signal, report, from) =>
    runReplay(job, signal, report, { from }),
  );
  const { rows, scanned, matches } = task.progress.tally;
  // The lists and the chart render in slices, so that they never hold up Cancel.
  const { tally: drawn, plan } = useDeferredValue(task.progress);

  const stopped = whereStopped(job, scanned, language);
  const status = {
    running: words.running,
    done: words.done(format.number(scanned)),
    cancelled: stopped,
    failed: stopped,
  }[task.state];
  const cut = matches > rows.length && words.cut(format.number(rows.length), format.number(matches));
  const notes = [task.state !== "done" && stopped, cut].filter(Boolean).join(". ");

  return (
    <>
      <ReplaySummary {...{ job, task, status }} />
      {drawn.rows.length > 0 && (
        <section className="card stack gap-2">
          <h2 className="heading">{words.rows}</h2>
          <p className="note">{words.rowsHelp}</p>
          {cut && <Notice tone="warn">{cut}</Notice>}
          <LongList
            name={JSON.stringify(job)}
            testId="replay-rows"
            count={drawn.rows.length}
            rowAt={(row) => <BetRow list="rows" job={job} nonce={at(drawn.rows, row)} />}
          />
          {task.state !== "running" && <DecimalMarkField />}
          <InAppHint />
          <div className="mt-2 flex flex-wrap gap-2">
            {task.state !== "running" && (
              <DownloadButton
                label={words.export}
                fileName={`cotejo-${job.game}-${job.from}-${job.from + (scanned - 1)}.csv`}
                make={() => replayCsv(job, task.progress.tally, notes, language, useDecimalMark.getState())}
              />
            )}
            <CopyLink />
          </div>
        </section>
      )}
      {plan && drawn.best.length > 0 && (
        <>
          <DistributionChart plan={plan} tally={drawn} />
          <section className="card">
            <h2 className="heading mb-2">{words.best}</h2>
            {drawn.best.map(({ nonce }) => (
              <BetRow key={nonce} list="best" job={job} nonce={nonce} />
            ))}
          </section>
        </>
      )}
      <AnswerBar
        text={
          job.seen === undefined && job.min === undefined
            ? status
            : `${status} · ${words.matches}: ${format.number(matches)}`
        }
      />
      <Announcer
        text={task.state === "running" ? "" : `${status}. ${words.matches}: ${format.number(matches)}`}
      />
    </>
  );
}

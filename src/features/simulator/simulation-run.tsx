import type { ReactNode } from "react";
import type { Plan } from "../../engine/simulator/plan.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { CSV_START, CSV_TYPE, csvLines } from "../../reports/csv.ts";
import type { SimulationInWords } from "../../reports/simulation-in-words.ts";
import { simulationInWords } from "../../reports/simulation-in-words.ts";
import { percentileTable } from "../../reports/simulation-table.ts";
import { Announcer } from "../../ui/controls/announcer.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { Table } from "../../ui/controls/table.tsx";
import { WholeSums } from "../../ui/controls/whole-sums.tsx";
import { DecimalMarkField, useDecimalMark } from "../../ui/exports/decimal-mark.tsx";
import { DownloadButton } from "../../ui/exports/download-button.tsx";
import { CopyLink } from "../../ui/links/copy-link.tsx";
import { AnswerBar } from "../../ui/pages/answer-bar.tsx";
import { TaskBar } from "../../ui/tasks/task-bar.tsx";
import { useTask } from "../../ui/tasks/use-task.ts";
import { CourseChart, CourseTable } from "./course-chart.tsx";
import { EndingsChart, EndingsTable } from "./endings-chart.tsx";
import { RealRunCard } from "./real-run-card.tsx";
import type { SimulationProgress } from "./run-simulation.ts";
import { runSimulation } from "./run-simulation.ts";
import { SidesChart } from "./sides-chart.tsx";

function PlanAnswer({ said, children }: { said: SimulationInWords; children: ReactNode }): ReactNode {
  const { table } = useWords(simulationWords);
  const rows = said.rows.map((cells) => ({
    cells: cells.map((cell, place) => <WholeSums key={place} text={cell} />),
  }));
  return (
    <>
      {said.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <h2 className="text-lg leading-6.5 font-semibold wrap-anywhere sm:text-xl">{said.headline}</h2>
      {said.lines.map((line) => (
        <p key={line} className="-mt-1 wrap-anywhere">
          {line}
        </p>
      ))}
      {children}
      <Table label={table.label} columns={said.columns} rows={rows} />
      {said.moral && <p>{said.moral}</p>}
      <p className="note">{said.basis}</p>
    </>
  );
}

function Pictures({
  plan,
  found: { simulation, course },
}: {
  plan: Plan;
  found: SimulationProgress;
}): ReactNode {
  const words = useWords(simulationWords);
  const language = useLanguage();
  const csv = (): string =>
    CSV_START + csvLines(percentileTable(simulation, language), useDecimalMark.getState());
  return (
    <section className="card stack pb-0!">
      <CourseChart {...{ plan, course }} />
      <EndingsChart {...{ plan, course }} summary={simulation} />
      <CopyLink />
      <Fold title={words.asTables}>
        <CourseTable {...{ plan, course }} />
        <EndingsTable plan={plan} summary={simulation} />
        <DecimalMarkField />
        <DownloadButton
          label={words.csv.download}
          fileName={`cotejo-${plan.game}-percentiles.csv`}
          make={async () => new Blob([csv()], { type: CSV_TYPE })}
        />
      </Fold>
    </section>
  );
}

export function SimulationRun({ plan }: { plan: Plan }): ReactNode {
  const words = useWords(simulationWords);
  const language = useLanguage();
  const format = useFormat();
  const task = useTask<SimulationProgress | undefined>(
    JSON.stringify(plan),
    undefined,
    (signal, report, from) => runSimulation(plan, signal, report, from?.logs),
  );
  const { state, progress: found } = task;
  const said =
    found && simulationInWords(plan, found.simulation, { ...found, isDone: state === "done" }, language);
  const waiting = state === "running" ? words.working : words.stoppedAtOnce;
  const share = found?.progress ?? 0;
  const taskBar = <TaskBar task={task} share={share} detail={format.percent(share, 0)} />;
  return (
    <>
      <section
        className="card stack min-h-dvh lg:min-h-0"
        data-testid="simulation"
        data-state={state}
        data-ahead={found?.simulation.ahead}
        data-broke={found?.simulation.broke}
        data-margin={found?.simulation.margin}
      >
        {said ? (
          <PlanAnswer said={said}>
            {found.knowsAverage && <SidesChart plan={plan} summary={found.simulation} />}
          </PlanAnswer>
        ) : (
          <p className="text-lg font-semibold">{waiting}</p>
        )}
        {/* At the foot of the screen, so that Cancel stays where it is while the figures change. */}
        {state !== "done" && <div className="sticky bottom-0 mt-auto bg-surface py-2">{taskBar}</div>}
      </section>
      {plan.seeds && said?.real && found?.realBets && (
        <RealRunCard plan={plan} seeds={plan.seeds} ending={said.real} bets={found.realBets} />
      )}
      {found && <Pictures {...{ plan, found }} />}
      <AnswerBar text={said?.brief ?? waiting} />
      <Announcer text={state === "done" ? (said?.headline ?? "") : ""} />
    </>
  );
}

import type { ReactNode } from "react";
import type { Plan } from "../../engine/simulator/plan.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import type { Simulation } from "../../jobs/simulate-plan.ts";
import type { PlanAnswer, Teller } from "../../reports/simulator/answer.ts";
import { answerOf } from "../../reports/simulator/answer.ts";
import { volatilityInWords } from "../../reports/simulator/plan-in-words.ts";
import { Announcer } from "../../ui/controls/announcer.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { Table } from "../../ui/controls/table.tsx";
import { WholeSums } from "../../ui/controls/whole-sums.tsx";
import { AnswerBar } from "../../ui/pages/answer-bar.tsx";
import { TaskBar } from "../../ui/tasks/task-bar.tsx";
import type { TaskState } from "../../ui/tasks/use-task.ts";
import { useTask } from "../../ui/tasks/use-task.ts";
import { Pictures } from "./pictures.tsx";
import { RealRunCard } from "./real-run-card.tsx";
import type { SimulationProgress } from "./run-simulation.ts";
import { runSimulation } from "./run-simulation.ts";
import { SidesChart } from "./sides-chart.tsx";

/** With several volatilities, this many of the table's first rows stand in their tiles instead. */
const ROWS_IN_TILES = 4;

function dataOf(state: TaskState, simulation: Simulation | undefined): object {
  return {
    "data-testid": "simulation",
    "data-state": state,
    "data-ahead": simulation?.ahead,
    "data-broke": simulation?.broke,
    "data-margin": simulation?.margin,
    "data-cleared": simulation?.bonus?.cleared,
  };
}

function Opening({ said }: { said: PlanAnswer }): ReactNode {
  return (
    <>
      {said.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <h2 className="text-lg leading-6.5 font-semibold wrap-anywhere sm:text-xl">
        <WholeSums text={said.headline} />
      </h2>
      {said.lines.map((line) => (
        <p key={line} className="-mt-1 wrap-anywhere">
          <WholeSums text={line} />
        </p>
      ))}
    </>
  );
}

function Details({ said, from }: { said: PlanAnswer; from: number }): ReactNode {
  const { table } = useWords(simulationWords);
  const rows = said.rows.slice(from).map((cells) => ({
    cells: cells.map((cell, place) => <WholeSums key={place} text={cell} />),
  }));
  return (
    <>
      {rows.length > 0 && <Table label={table.label} columns={said.columns} rows={rows} />}
      {said.moral && <p>{said.moral}</p>}
      {said.notes.map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
    </>
  );
}

interface TilesProps {
  plans: readonly Plan[];
  rows: PlanAnswer["rows"];
  dataAt(place: number): object;
}

function VolatilityTiles({ plans, rows, dataAt }: TilesProps): ReactNode {
  const language = useLanguage();
  return (
    <div className="grid auto-cols-fr gap-1.5 min-[20rem]:grid-flow-col sm:gap-3">
      {plans.map(({ slot }, place) => (
        <section
          key={place}
          {...dataAt(place)}
          className="min-w-0 rounded-xl bg-sunken p-2 wrap-break-word sm:p-3"
        >
          <h3 className="text-sm leading-tight font-semibold text-accent max-sm:w-min">
            {slot && volatilityInWords(slot, language)}
          </h3>
          <dl>
            {rows.map(([name, ...figures]) => (
              <div key={name} className="mt-1.5">
                <dt className="text-xs text-muted">{name}</dt>
                <dd className="text-sm font-semibold sm:text-lg">
                  <WholeSums text={figures[place] ?? ""} />
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

interface SimulationRunProps {
  plans: readonly Plan[];
  tell: Teller;
  /** What stands between the answer and its pictures. */
  children?: ReactNode;
}

export function SimulationRun({ plans, tell, children }: SimulationRunProps): ReactNode {
  const words = useWords(simulationWords);
  const language = useLanguage();
  const format = useFormat();
  const task = useTask<SimulationProgress | undefined>(
    JSON.stringify(plans),
    undefined,
    (signal, report, from) => runSimulation(plans, signal, report, from?.logs),
  );
  const { state, progress: { cases, progress = 0 } = {} } = task;
  const said = cases && answerOf(tell, cases, state === "done", language);
  const waiting = state === "running" ? words.working : words.stoppedAtOnce;
  const dataAt = (place: number): object => dataOf(state, cases?.[place]?.simulation);
  const isAlone = plans.length === 1;
  const only = isAlone ? cases?.[0] : undefined;
  return (
    <>
      <section className="card stack min-h-dvh lg:min-h-0" {...(isAlone && dataAt(0))}>
        {said ? <Opening said={said} /> : <p className="text-lg font-semibold">{waiting}</p>}
        {!isAlone && (
          <VolatilityTiles {...{ plans, dataAt }} rows={said?.rows.slice(0, ROWS_IN_TILES) ?? []} />
        )}
        {only?.knowsAverage && !only.plan.bonus && <SidesChart plan={only.plan} summary={only.simulation} />}
        {said && <Details said={said} from={isAlone ? 0 : ROWS_IN_TILES} />}
        {/* At the foot of the screen, so that Cancel stays where it is while the figures change. */}
        {state !== "done" && (
          <div className="sticky bottom-0 mt-auto bg-surface py-2">
            <TaskBar task={task} share={progress} detail={format.percent(progress, 0)} />
          </div>
        )}
      </section>
      {only && <RealRunCard found={only} />}
      {cases && children}
      {cases && <Pictures cases={cases} />}
      <AnswerBar text={said?.brief ?? waiting} />
      <Announcer text={state === "done" ? (said?.headline ?? "") : ""} />
    </>
  );
}

import type { ReactNode } from "react";
import { useState } from "react";
import { at } from "../../engine/lists.ts";
import { LIKELY_VOLATILITIES } from "../../engine/slots/slot-figures.ts";
import { useLanguage, useWords } from "../../i18n/language.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import { CSV_START, CSV_TYPE, csvLines } from "../../reports/csv.ts";
import { endingsOf, percentileTable } from "../../reports/simulator/simulation-table.ts";
import { Fold } from "../../ui/controls/fold.tsx";
import { Segmented } from "../../ui/controls/segmented.tsx";
import { DecimalMarkField, useDecimalMark } from "../../ui/exports/decimal-mark.tsx";
import { DownloadButton } from "../../ui/exports/download-button.tsx";
import { CopyLink } from "../../ui/links/copy-link.tsx";
import { CourseChart, CourseTable } from "./course-chart.tsx";
import { EndingsChart, EndingsTable } from "./endings-chart.tsx";
import type { DrawnCase } from "./run-simulation.ts";

/** The course and the endings of one case, which the player picks if there are several. */
export function Pictures({ cases }: { cases: readonly DrawnCase[] }): ReactNode {
  const words = useWords(simulationWords);
  const { fields, volatilities } = useWords(slotWords);
  const language = useLanguage();
  const [picked, setPicked] = useState(Math.floor(cases.length / 2));
  const { plan, simulation, course } = at(cases, picked);
  const summary = endingsOf(simulation);
  const csv = (): string =>
    CSV_START + csvLines(percentileTable(simulation, language), useDecimalMark.getState());
  return (
    <section className="card stack pb-0!">
      {cases.length > 1 && (
        <Segmented<number>
          legend={fields.volatility}
          values={[...cases.keys()]}
          value={picked}
          nameOf={(place) => volatilities[at(LIKELY_VOLATILITIES, place)]}
          onChoose={setPicked}
        />
      )}
      <CourseChart {...{ plan, course }} />
      <EndingsChart {...{ plan, summary, course }} />
      <CopyLink />
      <Fold title={words.asTables}>
        <CourseTable {...{ plan, course }} />
        <EndingsTable {...{ plan, summary }} />
        <DecimalMarkField />
        <DownloadButton
          label={words.csv.download}
          fileName={`cotejo-${plan.slot?.volatility ?? plan.game}-percentiles.csv`}
          make={async () => new Blob([csv()], { type: CSV_TYPE })}
        />
      </Fold>
    </section>
  );
}

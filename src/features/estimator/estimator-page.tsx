import { type FormEvent, type ReactNode, useState } from "react";
import { create } from "zustand";
import { estimate } from "../../engine/estimator/estimate.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { estimatorWords } from "../../i18n/messages/estimator-words.ts";
import { Form } from "../../input/form.ts";
import { readFigures, type TypedEstimate, textsOfLink } from "../../input/read-estimate.ts";
import type { Params } from "../../input/route.ts";
import { Announcer } from "../../ui/controls/announcer.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { FigureField } from "../../ui/controls/figure-field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { FormPrompt } from "../../ui/links/form-prompt.tsx";
import { type Held, whatIsHeld } from "../../ui/links/history-entry.ts";
import { editParams, holdAcrossReload, useArrival, useRoute } from "../../ui/links/route-store.ts";
import { Answer } from "../../ui/pages/answer-area.tsx";
import { onForgetting } from "../../ui/pages/other-tabs.ts";
import { Page } from "../../ui/pages/page.tsx";
import { EstimateResult } from "./estimate-result.tsx";

/** What the visitor has typed over a link. It outlives the page and a reload, and lapses when a link brings other figures. */
type Draft = Held["estimator"];

const useDraft = create<Draft>(() => undefined);
// Not its initial state, which must be the prerendered page's.
useDraft.setState(whatIsHeld().estimator, true);

function setDraft(draft: Draft): void {
  useDraft.setState(draft, true);
  holdAcrossReload({ estimator: draft });
}

onForgetting(() => setDraft(undefined));

const figuresIn = ({ rtp, bet, spins, perHour, compare }: Params): string =>
  [rtp, bet, spins, perHour, compare].join("&");

export function EstimatorPage(): ReactNode {
  const words = useWords(estimatorWords);
  const format = useFormat();
  const { params } = useRoute();
  const draft = useDraft();
  const arrival = useArrival();
  const [calculations, setCalculations] = useState(0);
  const { texts, submitted } =
    draft?.over === figuresIn(params) ? draft : { texts: textsOfLink(params, format), submitted: true };
  const form = new Form(texts);
  const figures = readFigures(form);
  const result = submitted && figures ? estimate(figures) : undefined;
  const summary = result ? words.summary(format.cents(result.handle), format.cents(result.expectedLoss)) : "";

  function calculate(event: FormEvent): void {
    event.preventDefault();
    if (figures) editParams(figures);
    setDraft({ over: figuresIn(useRoute.getState().params), texts, submitted: true });
    setCalculations(calculations + 1);
  }

  const field = (
    name: keyof TypedEstimate,
    inputMode: "decimal" | "numeric",
    Field = TextField,
  ): ReactNode => (
    <Field
      name={name}
      label={words.fields[name]}
      data-testid={`estimator-${name}`}
      inputMode={inputMode}
      value={texts[name] ?? ""}
      error={submitted ? form.refusal(name) : undefined}
      onText={(text) =>
        setDraft({ over: figuresIn(params), texts: { ...texts, [name]: text }, submitted: false })
      }
    />
  );
  const extrasRefused = submitted && Boolean(form.refusal("perHour") ?? form.refusal("compare"));

  return (
    <Page title={words.title} lead={words.lead}>
      <div className="workbench">
        {/* With this method, a press before the script has come sends nothing anywhere. */}
        <form method="dialog" className="card stack" onSubmit={calculate}>
          {field("rtp", "decimal")}
          {field("bet", "decimal", FigureField)}
          {field("spins", "numeric")}
          <div className="-mb-3">
            <Fold
              eager
              title={words.extras}
              unfold={extrasRefused || Boolean(params.perHour ?? params.compare)}
            >
              {field("perHour", "numeric")}
              {field("compare", "decimal")}
            </Fold>
          </div>
          <button type="submit" className="button button-primary text-base">
            {words.calculate}
          </button>
        </form>
        <Answer
          occasion={arrival === undefined ? calculations || undefined : `link ${arrival}`}
          ready={result !== undefined && figuresIn(params) !== figuresIn({})}
        >
          {!submitted && <Notice tone="info">{words.pending}</Notice>}
          {submitted && <FormPrompt form={form} names={words.fields} />}
          {figures && result && <EstimateResult {...{ figures, result, summary }} />}
        </Answer>
      </div>
      <div className="mt-8 grid gap-x-10 gap-y-6 md:grid-cols-2">
        {words.explanations.map(({ title, text }) => (
          <section key={title}>
            <h2 className="mb-1 font-semibold">{title}</h2>
            <p className="text-muted">{format.prose(text)}</p>
          </section>
        ))}
      </div>
      <Announcer text={summary} />
    </Page>
  );
}

import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { predictorWords } from "../../i18n/messages/predictor-words.ts";
import { linkTo } from "../../input/route.ts";
import { Notice } from "../../ui/controls/notice.tsx";
import { Link } from "../../ui/links/link.tsx";
import { Page } from "../../ui/pages/page.tsx";
import { DemonstrationTest } from "./demonstration-test.tsx";
import { HashTrial } from "./hash-trial.tsx";

export function PredictorsPage(): ReactNode {
  const { title, lead, never, strategy } = useWords(predictorWords);
  return (
    <Page title={title} lead={lead}>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
        <div className="lg:col-span-2">
          <Notice tone="warn">{never}</Notice>
        </div>
        <div className="stack lg:gap-6">
          <DemonstrationTest />
          <section className="card stack">
            <h2 className="heading">{strategy.title}</h2>
            <p>{strategy.text}</p>
            <Link className="button self-start" to={linkTo("simulador")}>
              {strategy.open}
            </Link>
          </section>
        </div>
        <HashTrial />
      </div>
    </Page>
  );
}

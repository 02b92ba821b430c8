import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { guideWords } from "../../i18n/messages/guide-words.ts";
import { linkTo } from "../../input/route.ts";
import { TextList } from "../../ui/controls/list-views.tsx";
import { Link } from "../../ui/links/link.tsx";
import { Page } from "../../ui/pages/page.tsx";

export function GuidePage(): ReactNode {
  const words = useWords(guideWords);
  return (
    <Page title={words.title} lead={words.lead}>
      <div className="stack">
        <ol className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
          {words.steps.map(({ title, text }, index) => (
            <li key={title} className="card">
              <h2 className="mb-2 flex items-center gap-2.5 font-semibold">
                <span className="grid size-8 shrink-0 place-items-center rounded-full bg-accent text-on-accent">
                  {index + 1}
                </span>
                {title}
              </h2>
              <p className="text-sm">{text}</p>
            </li>
          ))}
        </ol>
        <div className="grid gap-4 md:grid-cols-2">
          {words.sections.map(({ title, points }) => (
            <section key={title} className="card">
              <h2 className="heading mb-2">{title}</h2>
              <TextList items={points} />
            </section>
          ))}
        </div>
        <div className="flex flex-wrap gap-2">
          <Link className="button button-primary" to={linkTo("verificar")}>
            {words.verify}
          </Link>
          <Link className="button" to={linkTo("cerraduras")}>
            {words.play}
          </Link>
        </div>
      </div>
    </Page>
  );
}

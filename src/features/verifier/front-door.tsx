import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { homeWords } from "../../i18n/messages/home-words.ts";
import { linkTo } from "../../input/route.ts";
import { Link } from "../../ui/links/link.tsx";

function Door({
  question,
  how,
  children,
}: {
  question: string;
  how?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card stack gap-1.5 max-sm:py-2.5">
      <h2 className="font-semibold sm:text-lg">{question}</h2>
      {how && <p className="note flex-1 max-sm:hidden">{how}</p>}
      {children}
    </section>
  );
}

/** The three things that people come for, on a phone's first screen. `children` are the way into one bet. */
export function FrontDoor({ children }: { children: ReactNode }): ReactNode {
  const { bet, history, cost } = useWords(homeWords);
  const row = "flex flex-wrap items-center justify-between gap-x-1";
  return (
    <div className="mb-4 grid grid-cols-1 gap-2 sm:gap-4 lg:mb-6 lg:grid-cols-[24rem_1fr_1fr] lg:gap-6 print:hidden">
      <Door question={bet}>{children}</Door>
      <Door question={history.question} how={history.how}>
        <p className={row}>
          <Link className="button" to={linkTo("auditoria")}>
            {history.open}
          </Link>
          <Link className="link py-3 text-sm" to={linkTo("auditoria", undefined, { example: "1" })}>
            {history.example}
          </Link>
        </p>
      </Door>
      <Door question={cost.question} how={cost.how}>
        <p className={row}>
          <Link className="button" to={linkTo("simulador")}>
            {cost.simulator}
          </Link>
          {(["estimador-rtp", "volatilidad", "bono"] as const).map((page) => (
            <Link key={page} className="link min-w-11 py-3 text-center text-sm" to={linkTo(page)}>
              {cost.pages[page]}
            </Link>
          ))}
        </p>
      </Door>
    </div>
  );
}

import type { ReactNode } from "react";
import type { DecimalText } from "../../engine/estimator/decimal.ts";
import { type Estimate, estimate, extraCost } from "../../engine/estimator/estimate.ts";
import { MAX_BETS } from "../../engine/simulator/limits.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { estimatorWords } from "../../i18n/messages/estimator-words.ts";
import type { TypedEstimate } from "../../input/read-estimate.ts";
import { linkTo } from "../../input/route.ts";
import { writeStake } from "../../input/write-choice.ts";
import { Stats } from "../../ui/controls/list-views.tsx";
import { CopyLink } from "../../ui/links/copy-link.tsx";
import { Link } from "../../ui/links/link.tsx";

const EVERY_DECIMAL = 20;

function Working({
  figures: { rtp, bet, spins },
  result,
}: {
  figures: TypedEstimate;
  result: Estimate;
}): ReactNode {
  const words = useWords(estimatorWords);
  const format = useFormat();
  const { exact } = format;
  const rounded = (value: DecimalText): string =>
    exact(value) === format.cents(value) ? exact(value) : `${exact(value)} ≈ ${format.cents(value)}`;
  const lines = [
    [words.handle, `${exact(bet)} × ${format.number(spins)} = ${rounded(result.exactHandle)}`],
    [
      words.expectedReturn,
      `${exact(result.exactHandle)} × ${format.number(rtp, EVERY_DECIMAL)} ÷ 100 = ${rounded(result.exactReturn)}`,
    ],
  ];
  return (
    <dl className="space-y-1.5 text-sm">
      {lines.map(([name, sum]) => (
        <div key={name} className="flex flex-wrap justify-between gap-x-4 border-t border-line pt-1.5">
          <dt className="text-muted">{name}</dt>
          <dd className="wrap-anywhere">{sum}</dd>
        </div>
      ))}
    </dl>
  );
}

function CostPerHour({ figures, spins }: { figures: TypedEstimate; spins: DecimalText }): ReactNode {
  const words = useWords(estimatorWords);
  const format = useFormat();
  const { expectedLoss, lossUnderACent } = estimate({ ...figures, spins });
  return (
    <p>
      {words.perHour(
        format.number(spins),
        lossUnderACent ? words.lessThanACent : `$${format.cents(expectedLoss)}`,
      )}
    </p>
  );
}

function Comparison({ figures, rtp }: { figures: TypedEstimate; rtp: DecimalText }): ReactNode {
  const words = useWords(estimatorWords);
  const format = useFormat();
  const extra = extraCost(figures, rtp);
  const sentence = Number(extra) > 0 ? words.costsMore : words.costsLess;
  const amount = format.cents(extra.replace("-", "") as DecimalText);
  return (
    <p>
      {Number(extra) === 0
        ? words.costsTheSame(format.percentage(rtp))
        : sentence(format.percentage(rtp), amount)}
    </p>
  );
}

/** The estimator invents no spread, so it hands its figures to the analyser. */
function SpreadLink({ figures: { rtp, bet, spins } }: { figures: TypedEstimate }): ReactNode {
  const words = useWords(estimatorWords);
  if (Number(spins) > MAX_BETS) return null;
  return (
    <Link
      className="button"
      to={linkTo("volatilidad", undefined, { rtp, stake: writeStake(Number(bet)), bets: spins })}
    >
      {words.spread}
    </Link>
  );
}

export function EstimateResult({
  figures,
  result,
  summary,
}: {
  figures: TypedEstimate;
  result: Estimate;
  summary: string;
}): ReactNode {
  const words = useWords(estimatorWords);
  const format = useFormat();
  const money = (testId: string, value: DecimalText): ReactNode => (
    <>
      $<span data-testid={testId}>{format.cents(value)}</span>
    </>
  );
  return (
    <section className="card stack">
      <h2 className="text-xl font-semibold wrap-anywhere">{summary}</h2>
      <Stats
        facts={[
          [words.expectedReturn, money("expected-return", result.expectedReturn)],
          [words.expectedLoss, money("expected-loss", result.expectedLoss)],
          [
            words.rtp,
            <span key="rtp" data-testid="rtp-echo">
              {format.percentage(figures.rtp)}
            </span>,
          ],
        ]}
      />
      {result.lossUnderACent && <p className="font-medium">{words.underACent}</p>}
      {figures.compare && <Comparison figures={figures} rtp={figures.compare} />}
      {figures.perHour && <CostPerHour figures={figures} spins={figures.perHour} />}
      <Working figures={figures} result={result} />
      <div className="flex flex-wrap gap-2">
        <SpreadLink figures={figures} />
        <CopyLink />
      </div>
    </section>
  );
}

import type { ReactNode } from "react";
import type { ExtremeBet, Story } from "../../../engine/audit/figures/story.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { extremeBetInWords, extremeDays, withoutBestInWords } from "../../../reports/audit/story-in-words.ts";
import { WholeSums } from "../../../ui/controls/whole-sums.tsx";
import { FoldedCard } from "../report-card.tsx";
import { filterToDays } from "../report-filter.tsx";
import { goToList, TIME_ZONE } from "../store/view-store.ts";

interface Extreme {
  readonly net: number;
  readonly name: string;
  onChoose(): void;
}

function Extremes({ title, items }: { title: string; items: readonly Extreme[] }): ReactNode {
  const format = useFormat();
  if (items.length === 0) return null;
  return (
    <div className="break-inside-avoid text-sm">
      <h3 className="mb-1 font-semibold">{title}</h3>
      <ol>
        {items.map(({ net, name, onChoose }, place) => (
          <li key={place} className="flex items-center justify-between gap-3 border-t border-line">
            <button
              type="button"
              className="link min-h-11 text-left wrap-anywhere print:min-h-6 print:text-ink print:no-underline"
              onClick={onChoose}
            >
              {name}
            </button>
            <span className="font-medium whitespace-nowrap">{format.signedDollars(net)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function BiggestCard({ story }: { story: Story }): ReactNode {
  const { biggest: words } = useWords(storyWords);
  const language = useLanguage();
  const format = useFormat();
  const withoutBest = withoutBestInWords(story, language);
  const bets = (some: readonly ExtremeBet[]): Extreme[] =>
    some.map((bet) => ({
      net: bet.net,
      name: extremeBetInWords(bet, TIME_ZONE, language),
      onChoose: () => goToList({ show: "all", sort: "net", descending: bet.net > 0 }),
    }));
  const days = (side: 1 | -1): Extreme[] =>
    extremeDays(story, side).map(({ day, net }) => ({
      net,
      name: format.day(Date.parse(day)),
      onChoose: () => filterToDays(day),
    }));
  return (
    <FoldedCard title={words.title} data-testid="audit-biggest">
      <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
        <Extremes title={words.worstDays} items={days(-1)} />
        <Extremes title={words.bestDays} items={days(1)} />
        <Extremes title={words.worst} items={bets(story.worst)} />
        <Extremes title={words.best} items={bets(story.best)} />
      </div>
      {withoutBest && (
        <p className="text-sm font-medium">
          <WholeSums text={withoutBest} />
        </p>
      )}
    </FoldedCard>
  );
}

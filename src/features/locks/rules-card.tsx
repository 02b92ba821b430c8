import type { ReactNode } from "react";
import { LOCKS, scoreExit } from "../../engine/games/own/locks.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { lockWords } from "../../i18n/messages/lock-game-words.ts";
import { TextList } from "../../ui/controls/list-views.tsx";
import { Table } from "../../ui/controls/table.tsx";

export function RulesCard(): ReactNode {
  const { rules: words } = useWords(lockWords);
  const format = useFormat();
  const rows = LOCKS.map(({ opens, outOf }, index) => {
    const { chance, multiplier, expectedReturn } = scoreExit(index + 1);
    return {
      cells: [
        index + 1,
        `${opens}/${outOf}`,
        format.percent(chance, 0),
        `${format.number(multiplier)}×`,
        format.cents(expectedReturn),
      ],
    };
  });
  return (
    <section className="card stack text-sm">
      <h2 className="heading">{words.title}</h2>
      <TextList items={words.points} />
      <Table label={words.odds} columns={words.columns} rows={rows} />
      <p>{words.edge}</p>
      {words.questions.map(({ question, answer }) => (
        <div key={question}>
          <h3 className="font-semibold">{question}</h3>
          <p>{answer}</p>
        </div>
      ))}
    </section>
  );
}

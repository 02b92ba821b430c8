import type { ReactNode } from "react";
import { LOCKS, scoreExit } from "../../engine/games/own/locks.ts";
import { NEW_WALLET } from "../../engine/locks/wallet.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { lockWords } from "../../i18n/messages/lock-game-words.ts";
import { linkTo, paramsOf } from "../../input/route.ts";
import { TextList } from "../../ui/controls/list-views.tsx";
import { Table } from "../../ui/controls/table.tsx";
import { Link } from "../../ui/links/link.tsx";
import { useRound } from "./round-store.ts";
import { useWallet } from "./wallet-store.ts";

const PLANNED_ROUNDS = 100;

export function RulesCard(): ReactNode {
  const { rules: words } = useWords(lockWords);
  const format = useFormat();
  const { stake, exit } = useRound((round) => round.bet);
  const coins = useWallet(({ wallet }) => wallet.coins);
  const plan = { exit, stake, bets: PLANNED_ROUNDS, balance: coins < stake ? NEW_WALLET.coins : coins };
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
      <TextList items={words.points.map(format.prose)} />
      <Table label={words.odds} columns={words.columns} rows={rows} />
      <p>{words.edge}</p>
      <Link className="button self-start" to={linkTo("simulador", "locks", paramsOf(plan))}>
        {words.simulate(PLANNED_ROUNDS)}
      </Link>
      {words.questions.map(({ question, answer }) => (
        <div key={question}>
          <h3 className="font-semibold">{question}</h3>
          <p>{answer}</p>
        </div>
      ))}
    </section>
  );
}

import type { ReactNode } from "react";
import type { Prize } from "../../../../engine/model/odds.ts";
import { Table } from "../../../../ui/controls/table.tsx";
import { useBoardWords } from "./words.ts";

export interface PrizeRow extends Prize {
  readonly name?: string;
  readonly hit: boolean;
}

/** What each result pays and how likely it is. Without a `heading`, the multiplier names the row. */
export function PrizeTable({ heading, rows }: { heading?: string; rows: readonly PrizeRow[] }): ReactNode {
  const [{ table }, format] = useBoardWords();
  const named = <T,>(name: T, rest: T[]): T[] => (heading ? [name, ...rest] : rest);
  return (
    <Table
      label={heading ?? table.pays}
      columns={named(heading ?? "", [table.pays, table.chance])}
      rows={rows.map(({ name, multiplier, chance, hit }) => ({
        cells: named(name, [format.multiplier(multiplier), format.chance(chance)]),
        mark: hit && table.hit,
      }))}
    />
  );
}

interface LadderProps {
  heading: string;
  steps: readonly Prize[];
  /** The step, from 1, at which this bet stopped or beyond which it could not go. */
  marked?: { step: number; as: "hit" | "ceiling" } | undefined;
  secondHand?: boolean;
}

/** A game in which the player chooses when to stop. */
export function LadderTable({ heading, steps, marked, secondHand = false }: LadderProps): ReactNode {
  const [{ table }, format] = useBoardWords();
  return (
    <>
      {secondHand && <SecondHandNote />}
      <Table
        label={heading}
        columns={[heading, table.pays, table.chance, table.rtp]}
        rows={steps.map(({ multiplier, chance }, index) => ({
          cells: [
            index + 1,
            format.multiplier(multiplier),
            format.chance(chance),
            format.percent(multiplier * chance),
          ],
          mark: marked?.step === index + 1 && table[marked.as],
        }))}
      />
    </>
  );
}

export function SecondHandNote(): ReactNode {
  const [{ table }] = useBoardWords();
  return <p className="text-sm text-warn">{table.secondHand}</p>;
}

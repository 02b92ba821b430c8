import { BACCARAT_PAYS, baccaratReturn, baccaratTotal } from "../../../engine/games/chips/baccarat.ts";
import { keysOf } from "../../../engine/lists.ts";
import { capitalise } from "../../../i18n/text.ts";
import { Table } from "../../../ui/controls/table.tsx";
import type { Panel } from "./panel.ts";
import { SecondHandNote } from "./parts/pay-tables.tsx";
import { Felt, Hand } from "./parts/playing-cards.tsx";
import { useBoardWords } from "./parts/words.ts";

const SIDES = keysOf(BACCARAT_PAYS);

export const baccaratPanel: Panel<"baccarat"> = {
  Board({ outcome }) {
    const [{ cards: words }, format] = useBoardWords();
    return (
      <Felt>
        <div className="flex gap-5">
          {(["player", "banker"] as const).map((side) => (
            <Hand
              key={side}
              title={`${capitalise(format.term(side))}: ${baccaratTotal(outcome[side])}${side === outcome.winner ? ` · ${words.wins}` : ""}`}
              cards={outcome[side]}
            />
          ))}
        </div>
      </Felt>
    );
  },
  Pays({ outcome }) {
    const [{ table, cards }, format] = useBoardWords();
    const name = (side: string): string => capitalise(format.term(side));
    const rows = SIDES.map((winner) => ({
      cells: [name(winner), ...SIDES.map((backed) => format.multiplier(BACCARAT_PAYS[winner][backed]))],
      mark: winner === outcome.winner && table.hit,
    }));
    const returns = { cells: [table.rtp, ...SIDES.map((backed) => format.percent(baccaratReturn(backed)))] };
    return (
      <>
        <SecondHandNote />
        <Table
          label={table.pays}
          columns={[table.outcome, ...SIDES.map((side) => cards.backing(name(side)))]}
          rows={[...rows, returns]}
        />
      </>
    );
  },
};

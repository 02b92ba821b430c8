/** Flip and Rock Paper Scissors: a run of calls, each right one doubling the prize. */
import type { ReactNode } from "react";
import { DOUBLING_LADDER, type Side } from "../../../engine/games/steps/flip.ts";
import type { Hand } from "../../../engine/games/steps/rock-paper-scissors.ts";
import { useFirstOf } from "../../../ui/controls/lists.tsx";
import type { Panel } from "./panel.ts";
import type { Hue } from "./parts/hues.ts";
import { LadderTable } from "./parts/pay-tables.tsx";
import { Tokens } from "./parts/tiles.tsx";
import { useBoardWords } from "./parts/words.ts";

const HUE_OF: Record<Side | Hand, Hue> = {
  heads: "yellow",
  tails: "blue",
  rock: "grey",
  paper: "cyan",
  scissors: "orange",
};

function Streak({ calls }: { calls: readonly (Side | Hand)[] }): ReactNode {
  const [, format] = useBoardWords();
  const [shown, more] = useFirstOf(calls, 40);
  const tokens = shown.map((call, index) => ({
    glyph: call,
    hue: HUE_OF[call],
    caption: format.term(call),
    corner: index + 1,
  }));
  return (
    <>
      <Tokens tokens={tokens} columns={10} />
      {more}
    </>
  );
}

function Pays(): ReactNode {
  const [{ table }] = useBoardWords();
  return <LadderTable heading={table.hits} steps={DOUBLING_LADDER} secondHand />;
}

export const flipPanel: Panel<"flip"> = { Board: ({ outcome }) => <Streak calls={outcome.flips} />, Pays };

export const rockPaperScissorsPanel: Panel<"rock-paper-scissors"> = {
  Board: ({ outcome }) => <Streak calls={outcome.hands} />,
  Pays,
};

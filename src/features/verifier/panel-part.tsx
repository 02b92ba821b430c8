import type { ReactNode } from "react";
import type { GameId } from "../../engine/games/registry.ts";
import { deferred } from "../../ui/pages/deferred.tsx";
import { dicePanel } from "./boards/dice.tsx";
import type { Bet, Panel } from "./boards/panel.ts";

interface PanelPartProps {
  game: GameId;
  part: keyof Panel<GameId>;
  bet: Bet<GameId>;
}

function partFrom(panelOf: (game: GameId) => object): (props: PanelPartProps) => ReactNode {
  return ({ game, part, bet }) => {
    const Part = (panelOf(game) as Panel<GameId>)[part];
    return <Part {...bet} />;
  };
}

const DicePart = partFrom(() => dicePanel);
const OtherPart = deferred(async () => {
  const { PANELS } = await import("./boards/index.ts");
  return partFrom((game) => PANELS[game]);
});

/** A game's board or pay table. Dice, the home page, is in the first load; the others follow it. */
export function PanelPart(props: PanelPartProps): ReactNode {
  return props.game === "dice" ? <DicePart {...props} /> : <OtherPart {...props} />;
}

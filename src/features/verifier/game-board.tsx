import type { ReactNode } from "react";
import type { GameId } from "../../engine/games/registry.ts";
import { deferred } from "../../ui/pages/deferred.tsx";
import type { Board, BoardProps } from "./boards/board.ts";
import { DiceBoard } from "./boards/dice.tsx";

type Props = BoardProps<GameId> & { game: GameId };

function boardFrom(boardOf: (game: GameId) => object): (props: Props) => ReactNode {
  return ({ game, ...props }) => {
    const Drawn = boardOf(game) as Board<GameId>;
    return <Drawn {...props} />;
  };
}

const FirstBoard = boardFrom(() => DiceBoard);
const OtherBoard = deferred(async () => {
  const { BOARDS } = await import("./boards/index.ts");
  return boardFrom((game) => BOARDS[game]);
});

/** Dice, the home page, is in the first load; the other boards follow it. */
export function GameBoard(props: Props): ReactNode {
  return props.game === "dice" ? <FirstBoard {...props} /> : <OtherBoard {...props} />;
}

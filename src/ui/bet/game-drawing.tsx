import type { ReactNode } from "react";
import { GAME_NAMES, type GameGroup, isGameId } from "../../i18n/games/game-names.ts";

const TINTS: Record<GameGroup, string> = {
  numbers: "bg-hue-blue",
  boards: "bg-hue-green",
  cards: "bg-hue-red",
  prizes: "bg-hue-yellow",
  rounds: "bg-hue-orange",
  slots: "bg-hue-purple",
  ours: "bg-hue-cyan",
};

/** For what stands for a game and is none: a list of prizes. */
const OTHER = { group: "ours", drawing: "M5 7h14M5 12h14M5 17h8" } as const;

export function GameDrawing({ id }: { id: string }): ReactNode {
  const { group, drawing } = isGameId(id) ? GAME_NAMES[id] : OTHER;
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" className={`game-drawing ${TINTS[group]}`}>
      <path d={drawing} />
    </svg>
  );
}

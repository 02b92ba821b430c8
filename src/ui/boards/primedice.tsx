import { primediceWords } from "../../i18n/games/primedice.ts";
import { useWords } from "../../i18n/language.ts";
import type { BoardOf } from "./board.ts";
import { RollTrack } from "./parts/roll-track.tsx";

export const Board: BoardOf<"primedice"> = (bet) => {
  const words = useWords(primediceWords).board;
  return (
    <>
      <RollTrack roll={bet.outcome.roll} label={bet.label} zones={bet.settlement?.zones} />
      <p className="note">{words.otherSite}</p>
    </>
  );
};

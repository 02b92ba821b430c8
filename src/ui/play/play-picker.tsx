import type { ReactNode } from "react";
import type { GameId } from "../../engine/games/registry.ts";
import { useWords } from "../../i18n/language.ts";
import { payoutWords } from "../../i18n/messages/payout-words.ts";
import type { RepeatedPlay } from "../../input/read-choices.ts";
import { boardFileOf } from "../boards/all-boards.ts";
import type { PickerProps } from "../boards/board.ts";
import { HeldInPlace } from "./held-in-place.tsx";
import { TouchButton, TouchRefusals, TypedChoices } from "./play-parts.tsx";
import { useTouches } from "./use-touches.ts";

/** Takes a play that is made on every bet, with the verifier's own board and fields. */
export function PlayPicker({ game, play }: { game: GameId; play: RepeatedPlay }): ReactNode {
  const words = useWords(payoutWords);
  const touches = useTouches(play);
  const { Picker } = boardFileOf(game);
  const { options, specs, entered } = play;
  return (
    <HeldInPlace className="stack @container">
      <div className="grid grid-cols-2 gap-3 empty:hidden">
        <TypedChoices {...play} />
      </div>
      {Picker && (
        <>
          <Picker
            {...({ options, specs, choices: entered } as PickerProps<GameId>)}
            choose={touches.choose}
          />
          <div className="flex gap-2">
            <TouchButton action={touches.undo}>{words.undo}</TouchButton>
            <TouchButton action={touches.startOver}>{words.startOver}</TouchButton>
          </div>
          <div className="sticky bottom-16 rounded-lg bg-surface p-1 empty:hidden">
            <TouchRefusals {...play} touches={touches} />
          </div>
        </>
      )}
    </HeldInPlace>
  );
}

import type { ReactNode } from "react";
import type { AnyGame } from "../../engine/games/registry.ts";
import { takesRtp } from "../../engine/simulator/check-plan.ts";
import { useWords } from "../../i18n/language.ts";
import { simulatorWords } from "../../i18n/messages/simulator-words.ts";
import type { Form } from "../../input/form.ts";
import type { RepeatedPlay } from "../../input/read-choices.ts";
import { takesTouches } from "../../input/read-choices.ts";
import { takesChips } from "../../input/read-play.ts";
import { bind, OptionFields } from "../../ui/bet/link-fields.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { PlayPicker } from "../../ui/play/play-picker.tsx";

/** What is bet on, in one of the games. */
export function PlannedBetFields({
  form,
  game,
  play,
}: {
  form: Form;
  game: AnyGame;
  play: RepeatedPlay | undefined;
}): ReactNode {
  const words = useWords(simulatorWords);
  return (
    <>
      <OptionFields {...{ form, game }} />
      {takesRtp(game) && <TextField label={words.fields.rtp} inputMode="decimal" {...bind(form, "rtp")} />}
      {game.bestPlay && <p className="note">{words.bestPlay}</p>}
      {play && takesTouches(play.specs) && (
        <p className="-mb-2 text-sm">
          <strong className="font-medium">{words.play}.</strong>{" "}
          {takesChips(play.specs) && words.chipsAreShares}
        </p>
      )}
      {play && Object.keys(play.specs).length > 0 && <PlayPicker key={game.id} game={game.id} play={play} />}
    </>
  );
}

import type { ReactNode } from "react";
import { InputError } from "../../engine/errors.ts";
import type { AnyGame } from "../../engine/games/registry.ts";
import { findGame, GAME_IDS } from "../../engine/games/registry.ts";
import { isPlanGame, OWN_TABLE } from "../../engine/simulator/plan.ts";
import { SLOT } from "../../engine/slots/slot-figures.ts";
import { useLanguage, useWords } from "../../i18n/language.ts";
import { simulatorWords } from "../../i18n/messages/simulator-words.ts";
import type { Form } from "../../input/form.ts";
import type { RepeatedPlay } from "../../input/read-choices.ts";
import { takesTouches } from "../../input/read-choices.ts";
import { takesChips } from "../../input/read-play.ts";
import type { Route } from "../../input/route.ts";
import { nameOfGame } from "../../reports/simulator/plan-in-words.ts";
import { GamePicker } from "../../ui/bet/game-picker.tsx";
import { OptionFields } from "../../ui/bet/link-fields.tsx";
import { useErrorWords } from "../../ui/controls/field.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { PlayPicker } from "../../ui/play/play-picker.tsx";
import { PrizeFields } from "./prize-fields.tsx";
import { SlotFields } from "./slot-fields.tsx";

interface BetFieldsProps {
  form: Form;
  play: RepeatedPlay | undefined;
}

function GameFields({ form, game, play }: BetFieldsProps & { game: AnyGame }): ReactNode {
  const words = useWords(simulatorWords);
  return (
    <>
      <OptionFields {...{ form, game }} />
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

/** What is bet on: one of the games, a typical slot, or a table of the player's own. */
export function PlannedBetFields({
  form,
  play,
  id,
  linkFor,
}: BetFieldsProps & { id: string; linkFor(game: string): Route }): ReactNode {
  const words = useWords(simulatorWords);
  const language = useLanguage();
  const wordError = useErrorWords();
  const game = findGame(id);
  const whyNot = form.error("game");
  return (
    <>
      <GamePicker
        games={GAME_IDS}
        current={id}
        others={[
          { id: SLOT, name: nameOfGame(SLOT, language), group: "slots" },
          { id: OWN_TABLE, name: nameOfGame(OWN_TABLE, language), group: "ours" },
        ]}
        error={isPlanGame(id) ? undefined : new InputError("game", "unknown-game", id)}
        linkFor={linkFor}
      />
      {whyNot && (
        <Notice tone="info" role="alert" title={words.cannotSimulate}>
          {wordError(whyNot)}
        </Notice>
      )}
      {game && <GameFields {...{ form, game, play }} />}
      {id === SLOT && <SlotFields form={form} />}
      {id === OWN_TABLE && <PrizeFields form={form} />}
    </>
  );
}

import type { ReactNode } from "react";
import type { Round, Seeds } from "../../engine/fairness/blocks.ts";
import type { AnyGame } from "../../engine/games/registry.ts";
import { inert } from "../../engine/inert.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { useGameFormat } from "../../i18n/language.ts";
import { settingsOf } from "../../input/questions.ts";

interface ValuesUsedProps {
  game: AnyGame;
  input: Seeds | Round;
  /** The options and the choices. */
  settings: Readonly<Record<string, unknown>>;
}

/** All that the result was drawn from. No hash vouches for the game, its options, the client seed or the nonce. */
export function ValuesUsed({ game, input, settings }: ValuesUsedProps): ReactNode {
  const format = useGameFormat();
  const texts =
    "nonce" in input
      ? { nonce: String(input.nonce), client: input.clientSeed, server: input.serverSeed }
      : { hash: input.hash, salt: input.salt };
  const options = settingsOf(game).flatMap(([name]) =>
    settings[name] === undefined ? [] : describeSettings({ [name]: settings[name] }, format),
  );
  return (
    <p className="text-xs text-muted" data-testid="values-used">
      <strong className="text-ink">{[GAME_NAMES[game.id].name, ...options].join(" · ")}</strong>
      {Object.entries(texts).map(([name, text]) => (
        <span key={name}>
          {` · ${format.fields[name]}: `}
          <span className="font-mono break-all whitespace-break-spaces text-ink">{inert(text)}</span>
        </span>
      ))}
    </p>
  );
}

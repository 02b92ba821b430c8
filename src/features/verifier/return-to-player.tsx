import type { ReactNode } from "react";
import { meanOf } from "../../engine/chance/distribution.ts";
import type { GameWithWords } from "../../i18n/games/game-words.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import type { EnteredPlay } from "../../input/read-play.ts";

interface ReturnToPlayerProps {
  game: GameWithWords;
  options: object;
  play?: EnteredPlay;
}

export function ReturnToPlayer({ game, options, play }: ReturnToPlayerProps): ReactNode {
  const words = useWords(verifierWords);
  const assumption = useWords(game.words).rtp;
  const format = useFormat();
  const rtp = game.rtp(options);
  const [low, high] = [format.percent(rtp.low), format.percent(rtp.high)];
  const prizes =
    play?.settlement && Object.keys(play.specs).length > 0 && game.prizes?.(play.choices, options);
  const ofPlay = prizes ? format.percent(meanOf(prizes)) : undefined;
  return (
    <p className="note" data-testid="rtp">
      {words.rtp}: <strong className="text-ink">{low === high ? low : words.rtpRange(low, high)}</strong>.{" "}
      {assumption ? format.prose(assumption) : low !== high && words.rtpVaries}{" "}
      {ofPlay && (ofPlay !== low || ofPlay !== high) && words.rtpOfPlay(ofPlay)}
    </p>
  );
}

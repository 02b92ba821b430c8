import type { ReactNode } from "react";
import type { GameWithWords } from "../../i18n/games/game-words.ts";
import { useLanguage, useWords } from "../../i18n/language.ts";
import { payoutWords } from "../../i18n/messages/payout-words.ts";
import type { EnteredPlay } from "../../input/read-play.ts";
import { reviewInWords } from "../../reports/review-in-words.ts";
import { Fold } from "../../ui/controls/fold.tsx";
import { TextList } from "../../ui/controls/list-views.tsx";

interface MoveReviewProps {
  game: GameWithWords;
  outcome: object;
  play: EnteredPlay;
}

export function MoveReview({ game, outcome, play }: MoveReviewProps): ReactNode {
  const words = useWords(payoutWords).review;
  const sentences = reviewInWords(game, outcome, play, useLanguage());
  if (sentences.length === 0) return null;
  return (
    <Fold title={words.title}>
      <div className="stack gap-2 text-sm" data-testid="move-review">
        <TextList items={sentences} ordered />
        <p className="note">
          {words.unit} {words.stillLoses}
        </p>
      </div>
    </Fold>
  );
}

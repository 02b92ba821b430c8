import type { ReactNode } from "react";
import type { AnyGame } from "../../engine/games/registry.ts";
import type { GameWithWords } from "../../i18n/games/game-words.ts";
import { useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import { playedExampleOf } from "../../input/examples.ts";
import { linkTo } from "../../input/route.ts";
import { TextList } from "../../ui/controls/list-views.tsx";
import { Link } from "../../ui/links/link.tsx";
import { goToAnswer } from "../../ui/pages/answer-area.tsx";

/** Goes under the paste box, for a visitor who has nothing to paste yet. */
export function FirstQuestions({ game }: { game: AnyGame }): ReactNode {
  const words = useWords(verifierWords);
  const { question, answer } = game.round ? words.whatIsAHash : words.whatIsASeed;
  return (
    <div className="relative -my-1.5 text-sm">
      <details>
        <summary className="link w-fit list-none py-3 [&::-webkit-details-marker]:hidden">{question}</summary>
        <p>{answer}</p>
        <p className="flex flex-wrap justify-between gap-x-4">
          {/* On a phone the steps are below the form, out of sight. */}
          <button type="button" className="link py-3 lg:hidden" onClick={goToAnswer}>
            {words.whereLink}
          </button>
          <Link className="link py-3" to={linkTo("como-funciona")}>
            {words.howItWorks}
          </Link>
        </p>
      </details>
      <Link
        className="link top-0 right-0 block py-3 min-[20rem]:absolute"
        to={linkTo("verificar", game.id, playedExampleOf(game))}
      >
        {words.example}
      </Link>
    </div>
  );
}

export function WhereToLook({ game }: { game: GameWithWords }): ReactNode {
  const { own } = useWords(game.words);
  const words = useWords(verifierWords);
  return (
    <section className="card stack">
      <h2 className="heading">{words.whereTitle}</h2>
      <TextList items={own?.where ?? (game.round ? words.whereRound : words.whereSeeds)} ordered />
    </section>
  );
}

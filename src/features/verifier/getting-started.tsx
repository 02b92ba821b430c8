import type { ReactNode } from "react";
import type { AnyGame, GameId } from "../../engine/games/registry.ts";
import { useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import { exampleOf } from "../../input/examples.ts";
import { linkTo } from "../../input/route.ts";
import { TextList } from "../../ui/controls/list-views.tsx";
import { Link } from "../../ui/links/link.tsx";
import { goToAnswer } from "../../ui/pages/answer-area.tsx";

/** On a phone, both the help and the example are below the form, out of sight. */
export function Shortcuts({ game }: { game: GameId }): ReactNode {
  const words = useWords(verifierWords);
  return (
    <p className="-my-3 flex flex-wrap justify-between gap-x-4 text-sm lg:hidden">
      <button type="button" className="link py-3" onClick={goToAnswer}>
        {words.whereLink}
      </button>
      <Link className="link py-3" to={linkTo("verificar", game, exampleOf(game))}>
        {words.shortExample}
      </Link>
    </p>
  );
}

export function GettingStarted({ game }: { game: AnyGame }): ReactNode {
  const words = useWords(verifierWords);
  return (
    <section className="card stack">
      <h2 className="heading">{words.whereTitle}</h2>
      <TextList
        items={game.id === "locks" ? words.whereLocks : game.round ? words.whereRound : words.whereSeeds}
        ordered
      />
      <div className="flex flex-wrap items-center gap-4">
        <Link className="button button-primary" to={linkTo("verificar", game.id, exampleOf(game.id))}>
          {words.example}
        </Link>
        <Link className="link py-3 text-sm" to={linkTo("como-funciona")}>
          {words.whatIsThis}
        </Link>
      </div>
    </section>
  );
}

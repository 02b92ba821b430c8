import type { ReactNode } from "react";
import type { AnyGame } from "../../engine/games/registry.ts";
import { useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier.ts";
import { exampleOf } from "../../input/examples.ts";
import { linkTo } from "../../input/fragment.ts";
import { TextList } from "../../ui/controls/lists.tsx";
import { Link } from "../../ui/links/link.tsx";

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

import type { ReactNode } from "react";
import type { AnyGame } from "../../engine/games/registry.ts";
import { useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier.ts";
import { exampleOf } from "../../input/examples.ts";
import { linkTo } from "../../input/fragment.ts";
import { TextList } from "../../ui/controls/lists.tsx";

export function GettingStarted({ game }: { game: AnyGame }): ReactNode {
  const words = useWords(verifierWords);
  return (
    <section className="card stack">
      <h2 className="heading">{words.whereTitle}</h2>
      <TextList items={game.round ? words.whereRound : words.whereSeeds} ordered />
      <div className="flex flex-wrap items-center gap-4">
        <a className="button button-primary" href={linkTo("verificar", game.id, exampleOf(game.id))}>
          {words.example}
        </a>
        <a className="link py-3 text-sm" href={linkTo("como-funciona")}>
          {words.whatIsThis}
        </a>
      </div>
    </section>
  );
}

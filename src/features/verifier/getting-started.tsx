import type { ReactNode } from "react";
import type { AnyGame, GameId } from "../../engine/games/registry.ts";
import { useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier.ts";
import { EXAMPLE_BET } from "../../ui/bet/example-bet.ts";
import { TextList } from "../../ui/controls/lists.tsx";
import type { Params } from "../../ui/links/fragment.ts";
import { linkTo } from "../../ui/links/fragment.ts";

/** Real rounds, but for Zoo, of which only the calculator's output is known. */
const EXAMPLE_ROUNDS: Partial<Record<GameId, Params>> = {
  crash: { hash: "f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c" },
  slide: { hash: "9e6551f40e1f3c6ccda442b5af676c68c8ab019031cb60b46239a174874e6033" },
  zoo: {
    hash: "8c6ccd93221a2e055e669f1950128dd92ff088683ecf116d7d8276820d45b052",
    salt: "1d947e6516c7f0fc10cd17931c69daa9",
  },
};

export function GettingStarted({ game }: { game: AnyGame }): ReactNode {
  const words = useWords(verifierWords);
  return (
    <section className="card stack">
      <h2 className="heading">{words.whereTitle}</h2>
      <TextList items={game.round ? words.whereRound : words.whereSeeds} ordered />
      <div className="flex flex-wrap items-center gap-4">
        <a
          className="button button-primary"
          href={linkTo("verificar", game.id, EXAMPLE_ROUNDS[game.id] ?? EXAMPLE_BET)}
        >
          {words.example}
        </a>
        <a className="link py-3 text-sm" href={linkTo("como-funciona")}>
          {words.whatIsThis}
        </a>
      </div>
    </section>
  );
}

import type { ReactNode } from "react";
import type { GameId } from "../../engine/games/registry.ts";
import type { GameGroup } from "../../i18n/games/game-names.ts";
import { GAME_GROUPS, GAME_NAMES } from "../../i18n/games/game-names.ts";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import type { Route } from "../../input/route.ts";
import { Link } from "../links/link.tsx";
import { GameDrawing } from "./game-drawing.tsx";

export interface GameLinksProps {
  games: readonly GameId[];
  /** The id in the link, which may be no game at all. */
  current: string | undefined;
  /** What stands for a game and is none, listed last in its group. */
  others?: readonly { readonly id: string; readonly name: string; readonly group: GameGroup }[];
  linkFor(game: string): Route;
}

export function GameLinks({
  games,
  current,
  others = [],
  linkFor,
  onPick,
}: GameLinksProps & { onPick(): void }): ReactNode {
  const { groups } = useWords(formWords);
  return GAME_GROUPS.map((group) => {
    const members = [
      ...games
        .filter((id) => GAME_NAMES[id].group === group)
        .map((id) => ({ id, name: GAME_NAMES[id].name })),
      ...others.filter((other) => other.group === group),
    ];
    return (
      members.length > 0 && (
        <section key={group} className="mt-4">
          <h3 className="mb-1.5 text-xs font-semibold tracking-wide text-muted uppercase">{groups[group]}</h3>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] gap-1.5">
            {members.map(({ id, name }) => (
              <li key={id}>
                <Link
                  to={linkFor(id)}
                  quiet
                  aria-current={id === current}
                  onClick={onPick}
                  className="flex h-full min-h-11 items-center gap-2 rounded-lg bg-sunken px-1.5 text-sm leading-tight font-medium hover:bg-accent-soft aria-[current=true]:bg-accent aria-[current=true]:text-on-accent"
                >
                  <GameDrawing id={id} />
                  {name}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )
    );
  });
}

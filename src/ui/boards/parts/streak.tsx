/** Flip and Rock Paper Scissors: a run of calls, each right one doubling the prize. */

import type { ReactNode } from "react";
import type { Side } from "../../../engine/games/steps/flip.ts";
import type { Throw, Turn } from "../../../engine/games/steps/rock-paper-scissors.ts";
import type { ListChoice } from "../../../engine/model/choices.ts";
import { turnWords } from "../../../i18n/games/shared/streak-words.ts";
import { useGameFormat, useWords } from "../../../i18n/language.ts";
import { useFirstOf } from "../../controls/list-views.tsx";
import type { Hue } from "./hues.ts";
import { MoveButtons } from "./move-buttons.tsx";
import { Tokens } from "./tiles.tsx";

const HUE_OF: Record<Side | Throw, Hue> = {
  heads: "yellow",
  tails: "blue",
  rock: "grey",
  paper: "cyan",
  scissors: "orange",
};

interface StreakProps<Call> {
  /** What came up, round by round. Without it, the calls themselves are shown. */
  drawn: readonly Call[] | undefined;
  guesses: readonly Call[];
  /** How each round that was played went. */
  turns: readonly Turn[];
  spec: ListChoice<Call>;
  question(round: number): string;
  choose(play: { guesses: readonly Call[] }): void;
}

export function Streak<Call extends Side | Throw>({
  drawn,
  guesses,
  turns,
  spec,
  question,
  choose,
}: StreakProps<Call>): ReactNode {
  const words = useWords(turnWords);
  const format = useGameFormat();
  const [shown, more] = useFirstOf(drawn ?? guesses, Math.max(40, turns.length));
  const over = turns.includes("loss") || guesses.length === spec.most;
  const tokens = shown.map((call, round) => {
    const turn = turns[round];
    return {
      glyph: call,
      hue: HUE_OF[call],
      corner: round + 1,
      raised: turn !== undefined,
      caption: (
        <>
          {format.term(call)}
          {turn && (
            <span className={`block ${turn === "loss" ? "text-bad" : "text-accent"}`}>{words[turn]}</span>
          )}
        </>
      ),
    };
  });
  return (
    <>
      <MoveButtons
        question={drawn ? question(guesses.length + 1) : words.eachCall}
        moves={spec.items}
        legal={over ? [] : spec.items}
        onMove={(guess) => choose({ guesses: [...guesses, guess] })}
      />
      {tokens.length > 0 && <Tokens tokens={tokens} columns={10} />}
      {more}
    </>
  );
}

/** Flip and Rock Paper Scissors: a run of calls, each right one doubling the prize. */

import type { ReactNode } from "react";
import type { Side } from "../../../engine/games/steps/flip.ts";
import type { Bout, Throw } from "../../../engine/games/steps/rock-paper-scissors.ts";
import { times } from "../../../engine/lists.ts";
import type { ListChoice } from "../../../engine/model/choices.ts";
import { useFirstOf } from "../../../ui/controls/lists.tsx";
import type { Board } from "./board.ts";
import type { Hue } from "./parts/hues.ts";
import { MoveButtons } from "./parts/move-buttons.tsx";
import { Tokens } from "./parts/tiles.tsx";
import { useBoardWords } from "./parts/words.ts";

const HUE_OF: Record<Side | Throw, Hue> = {
  heads: "yellow",
  tails: "blue",
  rock: "grey",
  paper: "cyan",
  scissors: "orange",
};

interface StreakProps<Call> {
  /** What came up, round by round. */
  drawn: readonly Call[];
  guesses: readonly Call[];
  /** How each round that was played went. */
  bouts: readonly Bout[];
  spec: ListChoice<Call>;
  question(round: number): string;
  choose(play: { guesses: readonly Call[] }): void;
}

function Streak<Call extends Side | Throw>({
  drawn,
  guesses,
  bouts,
  spec,
  question,
  choose,
}: StreakProps<Call>): ReactNode {
  const [{ streak: words }, format] = useBoardWords();
  const [shown, more] = useFirstOf(drawn, Math.max(40, bouts.length));
  const over = bouts.includes("loss") || guesses.length === spec.most;
  const tokens = shown.map((call, round) => {
    const bout = bouts[round];
    return {
      glyph: call,
      hue: HUE_OF[call],
      corner: round + 1,
      raised: bout !== undefined,
      caption: (
        <>
          {format.term(call)}
          {bout && (
            <span className={`block ${bout === "loss" ? "text-bad" : "text-accent"}`}>
              {words.bouts[bout]}
            </span>
          )}
        </>
      ),
    };
  });
  return (
    <>
      <MoveButtons
        question={question(guesses.length + 1)}
        moves={over ? [] : spec.items}
        onMove={(guess) => choose({ guesses: [...guesses, guess] })}
      />
      <Tokens tokens={tokens} columns={10} />
      {more}
    </>
  );
}

export const FlipBoard: Board<"flip"> = ({
  outcome,
  specs,
  choices: { guesses = [] },
  settlement,
  choose,
}) => {
  const [{ streak }] = useBoardWords();
  const bouts = times<Bout>(settlement?.survived ?? 0, () => "win").concat(settlement?.fell ? ["loss"] : []);
  return (
    <Streak
      drawn={outcome.flips}
      spec={specs.guesses}
      question={streak.flip}
      {...{ guesses, bouts, choose }}
    />
  );
};

export const RockPaperScissorsBoard: Board<"rock-paper-scissors"> = ({
  outcome,
  specs,
  choices: { guesses = [] },
  settlement,
  choose,
}) => {
  const [{ streak }] = useBoardWords();
  const bouts = settlement?.bouts ?? [];
  return (
    <Streak
      drawn={outcome.hands}
      spec={specs.guesses}
      question={streak.throw}
      {...{ guesses, bouts, choose }}
    />
  );
};

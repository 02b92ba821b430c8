import type { ReactNode } from "react";
import type { Explanation } from "../../engine/draw.ts";
import type { Round, Seeds } from "../../engine/fairness/blocks.ts";
import type { AnyGame, GameId } from "../../engine/games/registry.ts";
import type { Doubt } from "../../engine/model/doubts.ts";
import { doubtsOfBet } from "../../engine/model/settlement.ts";
import { longRunPrizesOf } from "../../engine/model/wager.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import type { EnteredPlay } from "../../input/read-play.ts";
import { linkTo, pickParams, type Route } from "../../input/route.ts";
import { writeStake } from "../../input/write-choice.ts";
import type { Headline } from "../../reports/headline.ts";
import type { BetOf } from "../../ui/boards/board.ts";
import { Fold } from "../../ui/controls/fold.tsx";
import { TextList } from "../../ui/controls/list-views.tsx";
import { CopyLink } from "../../ui/links/copy-link.tsx";
import { Link } from "../../ui/links/link.tsx";
import { HeldInPlace } from "../../ui/play/held-in-place.tsx";
import { useTouches } from "../../ui/play/use-touches.ts";
import { Derivation } from "./derivation.tsx";
import { DoubtNote } from "./doubt-note.tsx";
import { MoveReview } from "./move-review.tsx";
import { PayTables } from "./pay-table-list.tsx";
import { PlayControls } from "./play-controls.tsx";
import { ReturnToPlayer } from "./return-to-player.tsx";
import type { ShownGame } from "./shown-game.ts";
import { ValuesUsed } from "./values-used.tsx";

const REPLAY_SPAN = 1000;

function replayLink(game: AnyGame, { form: { params }, specs }: EnteredPlay, nonce: number): Route {
  const from = Math.max(0, nonce - REPLAY_SPAN + 1);
  const carried = pickParams(params, [
    "server",
    "client",
    "commitment",
    ...Object.keys({ ...game.options, ...specs }),
  ]);
  return linkTo("historial", game.id, { ...carried, from: String(from), to: String(from + REPLAY_SPAN - 1) });
}

/** Undefined for a play that has no list of prizes. */
function planLink(
  game: AnyGame,
  { form: { params }, specs, choices, settlement, stake }: EnteredPlay,
  options: object,
): Route | undefined {
  if (!settlement?.finished || !longRunPrizesOf(game, choices, options)) return undefined;
  const play = pickParams(params, Object.keys({ ...game.options, ...(!game.bestPlay && specs) }));
  // A bought bonus is one bet of its whole price, whereas doubles and splits are part of best play.
  const staked = stake && stake * (game.bestPlay ? 1 : (settlement.stakes ?? 1));
  return linkTo("simulador", game.id, { ...play, stake: staked ? writeStake(staked) : undefined });
}

interface ResultProps {
  game: ShownGame;
  input: Seeds | Round;
  explanation: Explanation;
  play: EnteredPlay;
  headline: Headline;
  /** `unproven` if no hash vouches for the seed, and `miscopied` if a likely slip has been named above. */
  standing: "sound" | "unproven" | "miscopied";
}

function Verdict({
  headline: { story, verdict, money },
  play,
  standing,
}: Pick<ResultProps, "headline" | "play" | "standing">): ReactNode {
  const words = useWords(verifierWords);
  const { settlement } = play;
  const payout = settlement?.finished && {
    "data-testid": "payout",
    "data-multiplier": settlement.multiplier,
  };
  return (
    <div {...payout}>
      <h2 className="text-lg leading-6.5 font-semibold sm:text-xl">
        <span className={`block text-sm ${standing === "sound" ? "font-normal text-muted" : "text-warn"}`}>
          {words.result[standing]}
        </span>{" "}
        {story}
        {verdict && ". "}
        <span className="inline-block text-accent">{verdict}</span>
      </h2>
      {money && <p className="mt-1 font-medium">{money}</p>}
    </div>
  );
}

export function Result({ game, input, explanation, play, headline, standing }: ResultProps): ReactNode {
  const words = useWords(verifierWords);
  const wording = useWords(game.words);
  const format = useGameFormat();
  const touches = useTouches(play);
  const { outcome, options, trace } = explanation;
  const bet = { outcome, options, choices: play.choices, settlement: play.position };
  const plan = planLink(game, play, options);
  const notes = (doubts: readonly Doubt[]): ReactNode =>
    doubts.map((doubt) => <DoubtNote key={doubt.code} {...doubt} />);
  return (
    <HeldInPlace className="card stack pb-0!" data-testid="result">
      <Verdict {...{ headline, play, standing }} />
      <div className="-mt-3">
        <ValuesUsed {...{ game, input }} settings={{ ...options, ...play.choices }} />
      </div>
      {notes(trace.doubts)}
      <div className="stack">
        <div className="stack @container" data-testid="board">
          <game.Board
            {...(bet as BetOf<GameId>)}
            specs={play.specs}
            label={wording.result(outcome, format)}
            choose={touches.choose}
          />
        </div>
        <PlayControls {...{ play, touches }} brief={headline.brief} />
      </div>
      {notes(doubtsOfBet(trace, play.position).slice(trace.doubts.length))}
      <ReturnToPlayer {...{ game, options, play }} />
      <div className="flex flex-wrap gap-2">
        <CopyLink />
        {"nonce" in input && (
          <Link className="button" to={replayLink(game, play, input.nonce)}>
            {words.replay}
          </Link>
        )}
        {plan && (
          <Link className="button" to={plan}>
            {words.simulate}
          </Link>
        )}
      </div>
      <div>
        {game.review && <MoveReview {...{ game, outcome, play }} />}
        {!game.own && (
          <Fold title={words.differs}>
            <TextList items={words.whatToCheck[game.round ? "round" : "bet"]} ordered />
          </Fold>
        )}
        <Fold title={words.derivation}>
          <Derivation input={input} trace={trace} rule={format.prose(wording.rule)} />
        </Fold>
        <Fold title={words.payTable}>
          <PayTables tables={game.payTables({ ...bet, settlement: play.settlement })} />
        </Fold>
        <Fold title={words.json} eager>
          <pre data-testid="outcome-json" className="hash rounded-xl bg-sunken p-3 whitespace-pre-wrap">
            {JSON.stringify(outcome)}
          </pre>
        </Fold>
      </div>
    </HeldInPlace>
  );
}

import type { ReactNode } from "react";
import type { Round, Seeds } from "../../engine/fairness/blocks.ts";
import type { AnyGame } from "../../engine/games/registry.ts";
import type { Explanation } from "../../engine/verify.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { wordsOfGame } from "../../i18n/messages/games.ts";
import { verifierWords } from "../../i18n/messages/verifier.ts";
import { Fold } from "../../ui/controls/fold.tsx";
import { TextList } from "../../ui/controls/lists.tsx";
import { CopyLink } from "../../ui/links/copy-link.tsx";
import { linkTo, type Params, pickParams } from "../../ui/links/route.ts";
import { deferred } from "../../ui/pages/deferred.tsx";
import { DoubtNote } from "./doubt-note.tsx";
import { PanelPart } from "./panel-part.tsx";

const Derivation = deferred(async () => (await import("./derivation.tsx")).Derivation);

const REPLAY_SPAN = 1000;

function ReturnToPlayer({ game, options }: { game: AnyGame; options: object }): ReactNode {
  const words = useWords(verifierWords);
  const assumption = useWords(wordsOfGame(game.id)).rtp;
  const format = useFormat();
  const rtp = game.rtp(options);
  const [low, high] = [format.percent(rtp.low), format.percent(rtp.high)];
  return (
    <p className="note" data-testid="rtp">
      {words.rtp}: <strong className="text-ink">{low === high ? low : words.rtpRange(low, high)}</strong>.{" "}
      {assumption ?? (low !== high && words.rtpVaries)}
    </p>
  );
}

function replayLink(game: AnyGame, params: Params, nonce: number): string {
  const from = Math.max(0, nonce - REPLAY_SPAN + 1);
  const carried = pickParams(params, ["server", "client", "commitment", ...Object.keys(game.options)]);
  return linkTo("historial", game.id, { ...carried, from: String(from), to: String(from + REPLAY_SPAN - 1) });
}

interface ResultProps {
  game: AnyGame;
  input: Seeds | Round;
  explanation: Explanation;
  params: Params;
  /** A likely slip has been named above. */
  suspect: boolean;
}

export function Result({
  game,
  input,
  explanation: { outcome, options, trace },
  params,
  suspect,
}: ResultProps): ReactNode {
  const words = useWords(verifierWords);
  const wording = useWords(wordsOfGame(game.id));
  const bet = { outcome, options, params, label: wording.result(outcome, useFormat()) };
  return (
    <section className="card stack pb-0!">
      <h2 className="text-xl font-semibold">
        <span className={`block text-sm ${suspect ? "text-warn" : "font-normal text-muted"}`}>
          {suspect ? words.suspectResult : words.result}
        </span>{" "}
        {bet.label}
      </h2>
      {trace.doubts.map((doubt) => (
        <DoubtNote key={doubt.code} {...doubt} />
      ))}
      <div className="stack" data-testid="board">
        <PanelPart game={game.id} part="Board" bet={bet} />
      </div>
      <ReturnToPlayer game={game} options={options} />
      <div className="flex flex-wrap gap-2">
        <CopyLink />
        {"nonce" in input && (
          <a className="button" href={replayLink(game, params, input.nonce)}>
            {words.replay}
          </a>
        )}
      </div>
      <div>
        {"nonce" in input && game.id !== "locks" && (
          <Fold title={words.differs}>
            <TextList items={words.differsChecks} ordered />
          </Fold>
        )}
        <Fold title={words.derivation}>
          <Derivation input={input} trace={trace} rule={wording.rule} />
        </Fold>
        <Fold title={words.payTable}>
          <PanelPart game={game.id} part="Pays" bet={bet} />
        </Fold>
        <Fold title={words.json} eager>
          <pre data-testid="outcome-json" className="hash rounded-xl bg-sunken p-3 whitespace-pre-wrap">
            {JSON.stringify(outcome)}
          </pre>
        </Fold>
      </div>
    </section>
  );
}

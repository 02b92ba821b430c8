import { type ReactNode, useState } from "react";
import type { Round } from "../../../engine/fairness/blocks.ts";
import type { Walk } from "../../../engine/fairness/chain-walk.ts";
import { proofOf } from "../../../engine/fairness/chain-walk.ts";
import { CHAIN_GAMES, CHAIN_LENGTH, type ChainGame } from "../../../engine/fairness/chains.ts";
import type { GameId } from "../../../engine/games/registry.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { chainWords } from "../../../i18n/messages/chain-words.ts";
import { linkTo } from "../../../input/route.ts";
import { chainStatement } from "../../../reports/chain-in-words.ts";
import type { Statement } from "../../../reports/statement.ts";
import { Announcer } from "../../../ui/controls/announcer.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { HashList } from "../../../ui/controls/list-views.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";
import { Link } from "../../../ui/links/link.tsx";
import { TaskBar } from "../../../ui/tasks/task-bar.tsx";
import { EarlierRounds } from "./earlier-rounds.tsx";
import { useWalk } from "./use-walk.ts";

type Found = NonNullable<Walk["found"]>;

function Evidence({
  found: { chain, round, reached },
  onFullWalk,
}: {
  found: Found;
  onFullWalk(): void;
}): ReactNode {
  const words = useWords(chainWords);
  const format = useFormat();
  const sources = [
    [words.announcement, chain.announcement],
    [words.block(format.number(chain.block)), `https://mempool.space/block/${chain.block}`],
  ];
  return (
    <>
      <p className="flex flex-wrap gap-x-5">
        {sources.map(([name, url]) => (
          <a key={url} className="link py-3" href={url} target="_blank" rel="noreferrer">
            {name}
          </a>
        ))}
      </p>
      <Fold title={words.evidence} unfold={reached === 0}>
        <p>{words.lookUp}</p>
        <HashList
          facts={[
            [words.terminatingHash, chain.terminatingHash],
            [words.salt, chain.salt],
          ]}
        />
        <p>
          {reached > 0
            ? words.byCheckpoint(format.number(reached))
            : words.walkedInFull(format.number(round))}
        </p>
        {reached > 0 && (
          <button type="button" className="button self-start" onClick={onFullWalk}>
            {words.fullWalk}
          </button>
        )}
      </Fold>
    </>
  );
}

interface WalkProps extends Round {
  game: ChainGame;
  full: boolean;
  onFullWalk(): void;
}

function ChainWalk({ game, hash, salt, full, onFullWalk }: WalkProps): ReactNode {
  const words = useWords(chainWords);
  const format = useFormat();
  const language = useLanguage();
  const task = useWalk(hash, !full);
  const { steps, verdict, found } = task.progress;

  const proof = proofOf(task.progress, game, salt);
  const astray = proof.verdict !== "found" && Boolean(proof.round);
  const walking = task.state === "running" ? words.running : words.stopped;
  const { tone, title, lines }: Statement =
    verdict === "running" ? { tone: "info", title: walking, lines: [] } : chainStatement(proof, language);
  return (
    <Notice
      tone={tone}
      title={title}
      data-testid="chain"
      data-verdict={verdict === "running" ? task.state : verdict}
      data-round={found?.round}
    >
      {verdict === "running" ? (
        <TaskBar task={task} share={steps / CHAIN_LENGTH} detail={words.steps(format.number(steps))} />
      ) : (
        <p>{lines.join(" ")}</p>
      )}
      {found && astray && (
        <Link
          className="button self-start"
          to={linkTo("verificar", found.chain.game, { hash, salt: found.chain.salt })}
        >
          {words.repair}
        </Link>
      )}
      <div className="-mb-3">
        {found && <Evidence found={found} onFullWalk={onFullWalk} />}
        {!astray && <EarlierRounds {...{ game, hash, salt }} round={found?.round} />}
      </div>
      <Announcer text={verdict === "running" ? "" : (title ?? "")} />
    </Notice>
  );
}

/** Whether a shared round was fixed in advance. */
export function ChainCheck({ game, hash, salt }: Round & { game: GameId }): ReactNode {
  const words = useWords(chainWords);
  const [doubted, setDoubted] = useState<string>();
  const full = doubted === hash;
  const chained = CHAIN_GAMES.find((id) => id === game);
  if (chained)
    return (
      <ChainWalk
        key={`${hash} ${full}`}
        {...{ hash, salt, full }}
        game={chained}
        onFullWalk={() => setDoubted(hash)}
      />
    );
  return (
    <Notice tone="info" title={words.noChain} data-testid="chain" data-verdict="unknown">
      {words.noChainHelp}
    </Notice>
  );
}

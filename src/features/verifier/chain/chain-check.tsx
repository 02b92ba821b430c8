import { type ReactNode, useState } from "react";
import type { Round } from "../../../engine/fairness/blocks.ts";
import type { Walk } from "../../../engine/fairness/chain-walk.ts";
import { CHAIN_LENGTH, CHAINS, type ChainGame } from "../../../engine/fairness/chains.ts";
import type { GameId } from "../../../engine/games/registry.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { chainWords } from "../../../i18n/messages/chain.ts";
import { GAME_WORDS } from "../../../i18n/messages/games.ts";
import { Announcer } from "../../../ui/controls/announcer.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { HashList } from "../../../ui/controls/lists.tsx";
import { Notice, type Tone } from "../../../ui/controls/notice.tsx";
import { linkTo } from "../../../ui/links/fragment.ts";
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
  const task = useWalk(hash, !full);
  const { steps, verdict, found } = task.progress;

  function describe(): { tone: Tone; title: string; text?: string; astray?: boolean } {
    if (verdict === "running")
      return { tone: "info", title: task.state === "running" ? words.running : words.stopped };
    if (!found) return { tone: "warn", title: words.unknown, text: words.unknownHelp };
    const { chain, round } = found;
    const { name } = GAME_WORDS[chain.game];
    const title = words.found(format.number(round), name, chain.site);
    if (round === 0) return { tone: "warn", title, text: words.terminating };
    if (chain.game !== game || chain.salt !== salt) {
      const text = chain.game === game ? words.otherSalt : words.otherGame(name);
      return { tone: "warn", title: words.astray(format.number(round)), text, astray: true };
    }
    return {
      tone: "good",
      title,
      text: chain.confirmed ? words.foundHelp : `${words.foundHelp} ${words.unconfirmed}`,
    };
  }

  const { tone, title, text, astray } = describe();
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
        <p>{text}</p>
      )}
      {found && astray && (
        <a
          className="button self-start"
          href={linkTo("verificar", found.chain.game, { hash, salt: found.chain.salt })}
        >
          {words.repair}
        </a>
      )}
      <div className="-mb-3">
        {found && <Evidence found={found} onFullWalk={onFullWalk} />}
        {!astray && (
          <Fold title={words.earlier}>
            <EarlierRounds {...{ game, hash, salt }} round={found?.round} />
          </Fold>
        )}
      </div>
      <Announcer text={verdict === "running" ? "" : title} />
    </Notice>
  );
}

/** Whether a shared round was fixed in advance. */
export function ChainCheck({ game, hash, salt }: Round & { game: GameId }): ReactNode {
  const words = useWords(chainWords);
  const [doubted, setDoubted] = useState<string>();
  const full = doubted === hash;
  const chained = CHAINS.find((chain) => chain.game === game)?.game;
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

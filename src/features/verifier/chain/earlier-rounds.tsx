import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import type { Round } from "../../../engine/fairness/blocks.ts";
import type { ChainGame } from "../../../engine/fairness/chains.ts";
import { earlierHashes } from "../../../engine/fairness/commitment.ts";
import { range } from "../../../engine/lists.ts";
import { verify } from "../../../engine/verify.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { chainWords } from "../../../i18n/messages/chain-words.ts";
import { linkTo } from "../../../input/route.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { useFirstOf } from "../../../ui/controls/list-views.tsx";
import { Table } from "../../../ui/controls/table.tsx";
import { ReturningLink } from "../../../ui/links/returning-link.tsx";
import { remembered } from "../../../ui/pages/remembered.ts";

const MOST_LISTED = 270;

interface EarlierRoundsProps extends Round {
  game: ChainGame;
  /** This round's number, if it is known. */
  round: number | undefined;
}

function RoundList({
  game,
  hash,
  salt,
  round,
  memory,
}: EarlierRoundsProps & { memory: { listed: number } }): ReactNode {
  const words = useWords(chainWords);
  const format = useFormat();
  const [shown, more] = useFirstOf(range(1, Math.min(MOST_LISTED, (round ?? Infinity) - 1)), memory.listed);
  useEffect(() => {
    memory.listed = shown.length;
  });
  const rows = earlierHashes(hash, shown.length).map((earlier, index) => ({
    cells: [
      format.number((round ?? 0) - index - 1),
      format.multiplier(verify(game, { hash: earlier, salt }).multiplier),
      <ReturningLink
        key="hash"
        place={`${hash} ${earlier}`}
        className="link -my-1.5 block py-3 font-mono"
        to={linkTo("verificar", game, { hash: earlier, salt })}
      >
        {earlier.slice(0, 8)}…
      </ReturningLink>,
    ],
  }));
  return (
    <>
      <p>{words.earlierHelp}</p>
      <Table label={words.earlier} columns={[words.round, words.multiplier, words.hash]} rows={rows} />
      {more}
    </>
  );
}

/** Back from one of the rounds finds the list as it was left. */
export function EarlierRounds(latest: EarlierRoundsProps): ReactNode {
  const words = useWords(chainWords);
  const [memory] = useState(() => remembered(`rounds before ${latest.hash}`, { isOpen: false, listed: 10 }));
  return (
    <Fold
      title={words.earlier}
      unfold={memory.isOpen}
      onToggle={(isOpen) => Object.assign(memory, { isOpen })}
    >
      <RoundList {...latest} memory={memory} />
    </Fold>
  );
}

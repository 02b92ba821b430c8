/** What a game's page says while it has no bet to show. */

import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import { explainBet } from "../../engine/draw.ts";
import { countOf } from "../../engine/lists.ts";
import { EVIDENCE } from "../../engine/model/evidence.ts";
import type { PayTable } from "../../engine/model/pay-table.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import type { GameWithWords } from "../../i18n/games/game-words.ts";
import { useGameFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import { gameGuideWords } from "../../i18n/messages/game-guide-words.ts";
import { exampleOf } from "../../input/examples.ts";
import { Form } from "../../input/form.ts";
import { readBet } from "../../input/read-bet.ts";
import { type Fact, HashList, TextList } from "../../ui/controls/list-views.tsx";
import { useRoute } from "../../ui/links/route-store.ts";
import { PayTables } from "./pay-table-list.tsx";
import { ReturnToPlayer } from "./return-to-player.tsx";

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card stack gap-3">
      <h2 className="heading">{title}</h2>
      {children}
    </section>
  );
}

function Confirmation({ game, tables }: { game: GameWithWords; tables: readonly PayTable[] }): ReactNode {
  const words = useWords(gameGuideWords);
  const language = useLanguage();
  const { prose } = useGameFormat();
  const checkedBy = game.checkedAgainst;
  const draw = words.draw[checkedBy];
  if (checkedBy === "own") return <p>{draw}</p>;
  const grounds = tables
    .flatMap(({ rows }) => rows.flatMap(({ pays }) => pays))
    .filter(({ multiplier }) => multiplier > 0)
    .map(({ evidence }) => evidence);
  const prizes = EVIDENCE.filter((evidence) => grounds.includes(evidence)).map((evidence) =>
    words.evidence[evidence](words.prizes(countOf(grounds, evidence), grounds.length)),
  );
  const open = game.words[language].unconfirmed;
  return (
    <TextList items={[draw, ...prizes, ...(open ? [words.unconfirmed(prose(open))] : []), words.mayChange]} />
  );
}

export function GameGuide({ game }: { game: GameWithWords }): ReactNode {
  const words = useWords(gameGuideWords);
  const { fields } = useWords(formWords);
  const { intro, rule, result } = useWords(game.words);
  const format = useGameFormat();
  const chosen = useRoute(useShallow(({ params }) => new Form(params).readOptions(game)));

  // An option that the form refuses has no table, and a default must not be taken for it.
  if (Object.values(chosen).includes(undefined)) return null;

  const example = exampleOf(game.id);
  const { options, outcome } = explainBet(game, { ...readBet(new Form(example), game).input, ...chosen });
  const facts = (["server", "client", "nonce", "hash", "salt"] as const).flatMap((name): Fact[] =>
    example[name] ? [[fields[name], example[name]]] : [],
  );
  const settings = describeSettings(options, format);
  // The example is no bet of the player's, so no row is marked as theirs.
  const tables = game
    .payTables({ options, outcome, choices: {}, settlement: undefined })
    .map((table) => ({ ...table, rows: table.rows.map((row) => ({ ...row, hit: false })) }));

  return (
    <div className="stack" data-testid="game-guide">
      <Section title={words.rule(GAME_NAMES[game.id].name)}>
        <p>{intro}</p>
        <p className="note">
          {game.round ? words.fromRound : words.fromSeeds} {format.prose(rule)}
        </p>
        <div className="stack gap-2 rounded-xl bg-sunken p-3">
          <h3 className="font-semibold">{words.example}</h3>
          <HashList facts={facts} />
          {settings && <p className="text-sm">{settings}</p>}
          <p className="font-medium">→ {result(outcome, format)}</p>
        </div>
      </Section>
      <Section title={words.confirmation}>
        <Confirmation {...{ game, tables }} />
      </Section>
      <Section title={words.pays}>
        <ReturnToPlayer {...{ game, options }} />
        {settings && <p className="note">{words.forOptions(settings)}</p>}
        <PayTables tables={tables} />
      </Section>
    </div>
  );
}

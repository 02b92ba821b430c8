import type { ReactNode } from "react";
import { chanceOfAtLeast } from "../../engine/chance/guessing.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { minesWords } from "../../i18n/games/mines.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { predictorWords } from "../../i18n/messages/predictor-words.ts";
import { Form } from "../../input/form.ts";
import type { Demonstration } from "../../input/read-demonstration.ts";
import { PREDICTED_GAMES, readDemonstration, readPredictedGame } from "../../input/read-demonstration.ts";
import { bind } from "../../ui/bet/link-fields.tsx";
import { ErrorMessage, TextField } from "../../ui/controls/field.tsx";
import { FigureField } from "../../ui/controls/figure-field.tsx";
import { Segmented } from "../../ui/controls/segmented.tsx";
import { FormPrompt } from "../../ui/links/form-prompt.tsx";
import { editParams, useRoute } from "../../ui/links/route-store.ts";
import { Answer } from "../../ui/pages/answer-area.tsx";

const PRESETS = { game: "mines", mines: "3", tiles: "3", target: "2", tries: "3", hits: "3" };
/** Below this, the page also says how a seller comes by such a run. */
const RARE = 0.05;

function Verdict({ chance, tries, hits }: Demonstration): ReactNode {
  const { test: words } = useWords(predictorWords);
  const { number } = useFormat();
  const asGood = chanceOfAtLeast(hits, tries, chance);

  function often(share: number): string {
    if (share > 0.99) return words.nearlyAlways;
    if (share >= RARE) return words.inHundred(number(100 * share, 0));
    return share < 1e-9 ? words.nearlyNever : words.oneIn(number(Number((1 / share).toPrecision(2))));
  }

  return (
    <div role="status" data-testid="guessing" data-chance={asGood} className="stack gap-2">
      <p className="text-lg font-semibold">{words.headline(number(hits), number(tries), often(asGood))}</p>
      <p>
        {words.single(often(chance))} {asGood < RARE ? words.rare : words.ordinary}
      </p>
    </div>
  );
}

export function DemonstrationTest(): ReactNode {
  const { test: words } = useWords(predictorWords);
  const names = { ...words.fields, mines: useWords(minesWords).fields?.mines ?? "" };
  const form = new Form({ ...PRESETS, ...useRoute((route) => route.params) });
  const game = readPredictedGame(form);
  const shown = game && readDemonstration(form, game);
  const gameError = form.error("game");
  const count = (name: keyof typeof names): ReactNode => (
    <TextField label={names[name]} inputMode="numeric" {...bind(form, name)} />
  );
  return (
    <section className="card stack">
      <h2 className="heading">{words.title}</h2>
      <p className="note">{words.intro}</p>
      <Segmented
        legend={names.game}
        values={PREDICTED_GAMES}
        value={game}
        nameOf={(id) => GAME_NAMES[id].name}
        onChoose={(id) => editParams({ game: id })}
      />
      {gameError && <ErrorMessage error={gameError} />}
      <div className="grid grid-cols-2 gap-3">
        {game === "mines" ? (
          <>
            {count("mines")}
            {count("tiles")}
          </>
        ) : (
          <div className="col-span-2">
            <FigureField kind="multiplier" label={names.target} {...bind(form, "target")} />
          </div>
        )}
        {count("tries")}
        {count("hits")}
      </div>
      <Answer occasion={undefined} ready={false}>
        {shown ? <Verdict {...shown} /> : <FormPrompt {...{ form, names }} />}
      </Answer>
    </section>
  );
}

import type { ReactNode } from "react";
import { useState } from "react";
import { hashSeed } from "../../engine/fairness/commitment.ts";
import { checkSeed } from "../../engine/fairness/inputs.ts";
import { ascending } from "../../engine/lists.ts";
import { choicesOf } from "../../engine/settle.ts";
import { verify } from "../../engine/verify.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { predictorWords } from "../../i18n/messages/predictor-words.ts";
import { EXAMPLE_BET } from "../../input/examples.ts";
import { Form } from "../../input/form.ts";
import { Glyph } from "../../ui/boards/parts/glyphs.tsx";
import { SeedField } from "../../ui/controls/field.tsx";
import { HashList } from "../../ui/controls/list-views.tsx";

const TILES = choicesOf("mines").picks.items;

function SmallBoard({ title, serverSeed }: { title: string; serverSeed: string }): ReactNode {
  const { hash: words } = useWords(predictorWords);
  const { list } = useFormat();
  const { mines } = verify("mines", { serverSeed, clientSeed: EXAMPLE_BET.client, nonce: 1 });
  return (
    <figure className="flex flex-col justify-between gap-1">
      <figcaption className="text-sm font-medium">{title}</figcaption>
      <div
        role="img"
        aria-label={words.mines(list(ascending(mines).map(String)))}
        className="grid max-w-48 grid-cols-5 gap-1"
      >
        {TILES.map((tile) => (
          <span
            key={tile}
            className={`grid aspect-square place-items-center rounded ${mines.includes(tile) ? "bg-hue-red" : "bg-line"}`}
          >
            {mines.includes(tile) && <Glyph name="mine" hue="grey" className="w-3/4" />}
          </span>
        ))}
      </div>
    </figure>
  );
}

/** The board of a seed, beside the board that a predictor would get from all that it can see. */
export function HashTrial(): ReactNode {
  const { hash: words } = useWords(predictorWords);
  const [typed, setTyped] = useState<string>(EXAMPLE_BET.server);
  const form = new Form({ seed: typed });
  const seed = form.read("seed", checkSeed);
  return (
    <section className="card stack">
      <h2 className="heading">{words.title}</h2>
      <p>{words.why}</p>
      <SeedField
        name="seed"
        label={words.seed}
        value={typed}
        error={form.refusal("seed")}
        onText={setTyped}
      />
      {seed && (
        <>
          <HashList facts={[[words.shown, hashSeed(seed)]]} />
          <div className="grid grid-cols-2 gap-4">
            <SmallBoard title={words.real} serverSeed={seed} />
            <SmallBoard title={words.guessed} serverSeed={hashSeed(seed)} />
          </div>
        </>
      )}
      <p>{words.lesson}</p>
    </section>
  );
}

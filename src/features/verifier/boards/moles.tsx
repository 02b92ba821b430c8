import { HOLES, molesLadder } from "../../../engine/games/steps/moles.ts";
import { ascending, at } from "../../../engine/lists.ts";
import type { Panel } from "./panel.ts";
import { Figure } from "./parts/figure.tsx";
import { GlyphShape } from "./parts/glyphs.tsx";
import { LadderTable } from "./parts/pay-tables.tsx";
import { useBoardWords } from "./parts/words.ts";

/** Rows of two, three and two. */
const PLACES = ["26 0", "78 0", "0 50", "52 50", "104 50", "26 100", "78 100"];

export const molesPanel: Panel<"moles"> = {
  Board({ outcome: { rounds } }) {
    const [{ moles }] = useBoardWords();
    return (
      <>
        <ol className="mx-auto grid w-full max-w-lg grid-cols-3 gap-1.5">
          {rounds.map((holes, round) => (
            <li key={round} className="rounded-lg bg-sunken p-1.5 text-center text-xs">
              {moles.round(round + 1)}
              <Figure label={ascending(holes).join(", ")} viewBox="0 0 152 156">
                {HOLES.map((hole) => (
                  <g key={hole} transform={`translate(${at(PLACES, hole)})`}>
                    {holes.includes(hole) && <GlyphShape name="mole" hue="orange" />}
                    <ellipse cx="24" cy="44" rx="22" ry="10" className="fill-dusk" />
                    <text x="24" y="44" fontSize="15" className="fill-paper">
                      {hole}
                    </text>
                  </g>
                ))}
              </Figure>
            </li>
          ))}
        </ol>
        <p className="note">{moles.help}</p>
      </>
    );
  },
  Pays({ options }) {
    const [{ table }] = useBoardWords();
    return <LadderTable heading={table.hits} steps={molesLadder(options.moles)} secondHand />;
  },
};

import {
  KENO_MAX_PICKS,
  KENO_NUMBERS,
  KENO_RISKS,
  kenoPayout,
  kenoPrizes,
  kenoRtp,
} from "../../../engine/games/picks/keno.ts";
import { oneOf } from "../../../engine/model/options.ts";
import { useWords } from "../../../i18n/language.ts";
import { formWords } from "../../../i18n/messages/forms.ts";
import { Form } from "../../../ui/links/form.ts";
import { OptionField } from "../../../ui/links/link-fields.tsx";
import type { Panel } from "./panel.ts";
import { PrizeTable } from "./parts/pay-tables.tsx";
import { PICKED, TILE } from "./parts/tiles.tsx";
import { Settlement, usePicks, Wager } from "./parts/wager.tsx";
import { useBoardWords } from "./parts/words.ts";

const RISK = oneOf(KENO_RISKS, "medium");

export const kenoPanel: Panel<"keno"> = {
  Board({ outcome: { hits: drawn }, params }) {
    const [{ keno }] = useBoardWords();
    const { fields } = useWords(formWords);
    const { chosen, toggle, footer } = usePicks(params, "picks", KENO_NUMBERS, KENO_MAX_PICKS);
    const form = new Form(params);
    const risk = form.readOption("risk", RISK);
    const payout = risk && chosen.length > 0 && kenoPayout(drawn, risk, chosen);
    return (
      <>
        <div className="mx-auto grid w-full max-w-lg grid-cols-8 gap-1.5 sm:gap-2.5">
          {KENO_NUMBERS.map((number) => (
            <button
              key={number}
              type="button"
              aria-pressed={chosen.includes(number)}
              onClick={() => toggle(number)}
              className={`${TILE} aspect-square text-sm sm:text-base ${drawn.includes(number) ? "rounded-full! bg-hue-green font-bold text-night" : "bg-sunken text-muted"} ${chosen.includes(number) ? PICKED : ""}`}
            >
              {number}
              {drawn.includes(number) && <span className="sr-only">, {keno.drawn}</span>}
            </button>
          ))}
        </div>
        <p className="note">{keno.help}</p>
        <Wager>
          <OptionField form={form} name="risk" label={fields.risk} spec={RISK} />
        </Wager>
        {payout && (
          <Settlement
            payout={payout}
            detail={keno.hits(payout.hits, chosen.length)}
            rtp={kenoRtp(risk, chosen.length)}
          />
        )}
        {footer}
      </>
    );
  },
  Pays({ outcome, params }) {
    const [{ keno, table }, format] = useBoardWords();
    const { chosen } = usePicks(params, "picks", KENO_NUMBERS, KENO_MAX_PICKS);
    const risk = new Form(params).readOption("risk", RISK);
    if (!risk) return null;
    const picks = chosen.length || KENO_MAX_PICKS;
    const hit = chosen.length > 0 ? kenoPayout(outcome.hits, risk, chosen).hits : undefined;
    const rows = kenoPrizes(risk, picks).map((prize, hits) => ({
      ...prize,
      name: String(hits),
      hit: hits === hit,
    }));
    return (
      <>
        <p className="note">{keno.tableFor(picks, format.term(risk))}</p>
        <PrizeTable heading={table.hits} rows={rows} />
      </>
    );
  },
};

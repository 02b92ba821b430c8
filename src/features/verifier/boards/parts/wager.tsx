/** The player's own choices, and what they made of the result. */
import type { ReactNode } from "react";
import { InputError } from "../../../../engine/errors.ts";
import type { Payout } from "../../../../engine/model/evidence.ts";
import { type Limits, readFigure } from "../../../../i18n/read-number.ts";
import { ErrorMessage, TextField } from "../../../../ui/controls/field.tsx";
import { Form } from "../../../../ui/links/form.ts";
import { bind } from "../../../../ui/links/link-fields.tsx";
import { editParams, type Params } from "../../../../ui/links/route.ts";
import { DoubtNote } from "../../doubt-note.tsx";
import { useBoardWords } from "./words.ts";

export function Wager({ children }: { children: ReactNode }): ReactNode {
  const [words] = useBoardWords();
  return (
    <fieldset className="min-w-0">
      <legend className="note mb-2">{words.wager.title}</legend>
      <div className="grid grid-cols-2 gap-3">{children}</div>
    </fieldset>
  );
}

export function readTarget(form: Form, name: string, limits: Limits): number | undefined {
  return form.readOptional(name, (field, text) => readFigure(field, text, limits));
}

export function TargetField({ form, name, label }: { form: Form; name: string; label: string }): ReactNode {
  return <TextField label={label} inputMode="decimal" {...bind(form, name)} />;
}

interface SettlementProps {
  payout: Payout;
  detail?: string;
  rtp?: number;
}

export function Settlement({ payout, detail, rtp }: SettlementProps): ReactNode {
  const [{ wager }, format] = useBoardWords();
  return (
    <>
      <p
        data-testid="payout"
        data-multiplier={payout.multiplier}
        className="rounded-xl bg-sunken p-3.5 text-sm"
      >
        <strong className="block text-base font-semibold">
          {payout.multiplier > 0 ? wager.pays(format.multiplier(payout.multiplier)) : wager.loses}
        </strong>
        {detail} {rtp !== undefined && wager.rtp(format.percent(rtp))}
      </p>
      {payout.doubt && <DoubtNote code={payout.doubt} />}
    </>
  );
}

export interface Picks {
  readonly chosen: readonly number[];
  toggle(item: number): void;
  /** Goes under the board: the link's fault, if it has one, and a way to start again. */
  readonly footer: ReactNode;
}

/** Tiles, numbers or cards that the player taps, kept in the link as a list. */
export function usePicks(params: Params, name: string, allowed: readonly number[], most: number): Picks {
  const [{ wager }] = useBoardWords();
  const form = new Form(params);
  const chosen = form.readOptional(name, (field, text) => readPicks(field, text, allowed, most)) ?? [];
  const error = form.error(name);
  return {
    chosen,
    toggle(item) {
      const next = chosen.includes(item) ? chosen.filter((other) => other !== item) : [...chosen, item];
      if (next.length <= most) editParams({ [name]: next.join() || undefined });
    },
    footer: params[name] && (
      <div>
        {error && <ErrorMessage error={error} />}
        <button type="button" className="button" onClick={() => editParams({ [name]: undefined })}>
          {wager.clear}
        </button>
      </div>
    ),
  };
}

function readPicks(field: string, text: string, allowed: readonly number[], most: number): number[] {
  const picks: number[] = [];
  for (const token of text.match(/[^\s,]+/g) ?? []) {
    if (!allowed.includes(Number(token))) throw new InputError(field, "unknown-item", token);
    if (picks.includes(Number(token))) throw new InputError(field, "repeated-item", token);
    picks.push(Number(token));
  }
  if (picks.length > most) throw new InputError(field, "too-many-items", most);
  return picks;
}

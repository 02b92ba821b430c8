/** A bonus, as its terms give it: "100 % up to 100, 35 times deposit and bonus". */

import { InputError } from "../engine/errors.ts";
import { withoutNoise } from "../engine/math.ts";
import type { Bonus } from "../engine/simulator/bonus.ts";
import { BASES } from "../engine/simulator/bonus.ts";
import { simplify } from "../i18n/text.ts";
import { Form } from "./form.ts";
import { readMoney, readOption, readStake } from "./read-choice.ts";
import { readLarge, readMultiple, readPercentage } from "./read-number.ts";
import type { Params } from "./route.ts";

/** Otherwise the bonus is `match` per cent of the deposit, up to `upTo`. */
export const isFixedAmount = ({ amount }: Params): boolean => amount !== undefined;

const readBasis = (form: Form): Bonus["basis"] | undefined =>
  form.read("basis", (field, text) => readOption(field, { values: BASES }, text), "bonus");

const readSticky = (form: Form): boolean | undefined =>
  form.readOptional("sticky", (field, text) => readOption(field, { values: [false, true] }, text));

export const basisIn = (params: Params): Bonus["basis"] | undefined => readBasis(new Form(params));
export const isSticky = (params: Params): boolean => readSticky(new Form(params)) ?? false;

function readAmount(form: Form, deposit: number | undefined): number | undefined {
  if (isFixedAmount(form.params)) return form.read("amount", readMoney);
  const match = form.read("match", (field, text) => readLarge(field, text, "%"));
  const upTo = form.readOptional("upTo", readMoney) ?? Infinity;
  return form.check(() => {
    if (deposit === 0 || match === 0) throw new InputError("match", "share-of-nothing");
    if (deposit === undefined || match === undefined) return undefined;
    return Math.min(upTo, withoutNoise((deposit * match) / 100));
  });
}

/** A sum, or a multiple that says of what: "10x the deposit". */
function readCap(
  field: string,
  text: string,
  of: Record<"deposit" | "amount", number | undefined>,
): number | undefined {
  const [, times, rest = ""] = /^\s*([\d.,]+)\s*(?:x|×|veces|times)(.*)$/i.exec(text) ?? [];
  if (times === undefined) return readMoney(field, text);
  const what = simplify(rest)
    .replace(/\b(?:el|tu|su|del|the|your)\b|[()]/g, " ")
    .trim();
  if (!/^(?:deposito?|bono|bonus)(?:\s*(?:\+|y|and|mas|plus)\s*(?:deposito?|bono|bonus))?$/.test(what))
    throw new InputError(field, "times-what", times);
  const [ofDeposit, ofBonus] = [what.includes("deposit"), what.includes("bon")];
  if (of.deposit === undefined || of.amount === undefined) return undefined;
  return withoutNoise(
    readMultiple(field, times) * ((ofDeposit ? of.deposit : 0) + (ofBonus ? of.amount : 0)),
  );
}

/** With no deposit, both bases give the same wager. */
export const needsBasis = (params: Params): boolean => new Form(params).read("deposit", readStake) !== 0;

export function readBonus(form: Form): object {
  const deposit = form.read("deposit", readStake);
  const amount = readAmount(form, deposit);
  const bonus = {
    deposit,
    amount,
    times: form.read("times", readMultiple),
    basis: needsBasis(form.params) ? readBasis(form) : undefined,
    cap: form.readOptional("cap", (field, text) => readCap(field, text, { deposit, amount })),
    sticky: readSticky(form),
    contribution: form.readOptional("contribution", readPercentage),
  };
  return { bonus, stake: form.read("stake", readMoney) };
}

import type { Explanation } from "../engine/draw.ts";
import { attempt, InputError } from "../engine/errors.ts";
import type { AnyGame } from "../engine/games/registry.ts";
import { checkChoices } from "../engine/model/check-choices.ts";
import type { Chips, Item } from "../engine/model/choices.ts";
import { choiceEntries, totalOfChips } from "../engine/model/choices.ts";
import type { Settlement } from "../engine/model/settlement.ts";
import { Form } from "./form.ts";
import { readStake } from "./read-choice.ts";
import type { TypedChoices } from "./read-choices.ts";
import { readChoices } from "./read-choices.ts";
import type { Params } from "./route.ts";

/** The play in the link, followed as far as it goes. */
export interface EnteredPlay {
  readonly form: Form;
  readonly specs: object;
  readonly choices: TypedChoices["entered"];
  /** Where the play stands or, if one of its moves is impossible, where it stood before that. */
  readonly position: Settlement | undefined;
  /** The position, if nothing in the play is missing or wrong. */
  readonly settlement: Settlement | undefined;
  /** The opening bet, in money. Chips are money already. */
  readonly stake: number | undefined;
}

export function takesChips(specs: object): boolean {
  return choiceEntries(specs).some(([, spec]) => spec.kind === "chips");
}

/** The settlement of the longest beginning of a list of moves that can be played. */
function lastPosition(
  settleWith: (choices: object) => Settlement,
  specs: object,
  entered: TypedChoices["entered"],
): Settlement | undefined {
  const [name] = choiceEntries(specs).find(([, spec]) => spec.kind === "list" && spec.default) ?? [];
  if (name === undefined) return undefined;
  const moves = (entered[name] ?? []) as readonly Item[];
  let position: Settlement | undefined;
  for (let length = 0; length <= moves.length; length++) {
    const next = attempt(() =>
      settleWith(checkChoices<object>(specs, { ...entered, [name]: moves.slice(0, length) })),
    );
    if (next instanceof InputError) break;
    position = next;
  }
  return position;
}

export function readPlay(params: Params, game: AnyGame, { options, outcome }: Explanation): EnteredPlay {
  const form = new Form(params);
  const specs = game.choices(options);
  const settleWith = (choices: object): Settlement => game.settle(outcome, choices, options);
  const { entered, complete } = readChoices(form, specs);
  const settlement = complete && form.check(() => settleWith(complete));
  const chips = entered.chips as Chips | undefined;
  return {
    form,
    specs,
    choices: entered,
    settlement,
    position: settlement ?? lastPosition(settleWith, specs, entered),
    stake: takesChips(specs) ? chips && totalOfChips(chips) : form.readOptional("stake", readStake),
  };
}

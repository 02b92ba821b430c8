import { useState } from "react";
import type { InputError } from "../../engine/errors.ts";
import { withoutNoise } from "../../engine/math.ts";
import type { Chips, ChoiceSpec } from "../../engine/model/choices.ts";
import { choiceEntries } from "../../engine/model/choices.ts";
import { Form } from "../../input/form.ts";
import { isTyped, readChoices } from "../../input/read-choices.ts";
import type { Params } from "../../input/route.ts";
import { pickParams } from "../../input/route.ts";
import { writeChoice } from "../../input/write-choice.ts";
import { editParams } from "../links/route-store.ts";

/** A play as the link holds it. */
export interface PlayForm {
  readonly form: Form;
  readonly specs: object;
}

export interface Touches {
  /** Puts choices in the link, unless that would pass one of their limits. */
  choose(changes: object): void;
  /** Why the last touch changed nothing. */
  readonly refusal: InputError | undefined;
  /** Undefined when there is nothing to take back. */
  readonly undo: (() => void) | undefined;
  readonly startOver: (() => void) | undefined;
}

interface Touch {
  readonly before: Params;
  /** The play that it led to. Once the link holds another, this touch is no longer the last. */
  readonly after: string;
}

/** An empty list is a play only where it is allowed and no default says the same: holding no card. */
function textOf(spec: ChoiceSpec, value: unknown): string | undefined {
  const text = writeChoice(value);
  return text || (spec.kind === "list" && spec.least === 0 && !spec.default ? text : undefined);
}

/** What a touch added to a sample play: a chip, or an item of a list. Undefined if it added nothing. */
function addedTo(sample: unknown, touched: unknown): unknown {
  if (Array.isArray(sample) && Array.isArray(touched)) {
    const added = sample.reduce((left, item) => left.toSpliced(left.indexOf(item), 1), touched);
    return touched.length > sample.length ? added : undefined;
  }
  if (typeof sample !== "object" || typeof touched !== "object") return undefined;
  const added = Object.entries(touched as Chips)
    .map(([spot, chips = 0]) => [spot, withoutNoise(chips - ((sample as Chips)[spot] ?? 0))] as const)
    .filter(([, chips]) => chips > 0);
  return added.length > 0 ? Object.fromEntries(added) : undefined;
}

/** The touches that enter a play, with undo. */
export function useTouches({ form: { params }, specs }: PlayForm): Touches {
  const [history, setHistory] = useState<readonly Touch[]>([]);
  const [refused, setRefused] = useState<{ params: Params; error: InputError }>();
  const entries = choiceEntries(specs);
  const touched = entries.filter(([, spec]) => !isTyped(spec)).map(([name]) => name);
  const playIn = (link: Params): string => JSON.stringify(pickParams(link, touched));

  const isSample = params.sample === "play";

  function apply(touch: Params): void {
    const changes = { ...touch, ...(isSample && { sample: undefined }) };
    const before = pickParams(params, Object.keys(changes));
    setHistory([...history, { before, after: playIn({ ...params, ...changes }) }]);
    editParams(changes);
  }

  function choose(choices: object): void {
    const values = new Map<string, unknown>(Object.entries(choices));
    const changed = entries.filter(([name]) => values.has(name));
    const sample = isSample ? readChoices(new Form(params), specs).entered : {};
    const ownValue = (name: string): unknown => addedTo(sample[name], values.get(name)) ?? values.get(name);
    const changes = Object.fromEntries(changed.map(([name, spec]) => [name, textOf(spec, ownValue(name))]));
    const trial = new Form({ ...params, ...changes });
    readChoices(trial, specs);
    const error = changed.map(([name]) => trial.error(name)).find(Boolean);
    if (error) setRefused({ params, error });
    else apply(changes);
  }

  const last = history.at(-1)?.after === playIn(params) ? history.at(-1) : undefined;
  const newest = touched.findLast((name) => params[name] !== undefined);

  function undo(): void {
    setHistory(last ? history.slice(0, -1) : []);
    if (last) editParams(last.before);
    // A play that came in a link has no history, so it loses its last item.
    else if (newest) editParams({ [newest]: params[newest]?.replace(/,?[^,]*$/, "") || undefined });
  }

  return {
    choose,
    refusal: refused?.params === params ? refused.error : undefined,
    undo: last || newest ? undo : undefined,
    startOver: newest ? () => apply(pickParams({}, touched)) : undefined,
  };
}

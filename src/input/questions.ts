/**
 * What a paste left for the player to settle. The questions are in the link, so a reload cannot turn a proposal into
 * a result. `ask-<field>` holds a field's offers, one to a line, and `confirm` says that no option takes its default.
 */
import type { AnyGame } from "../engine/games/registry.ts";
import { choiceEntries } from "../engine/model/choices.ts";
import { checkOptions, type OptionSpec, optionEntries } from "../engine/model/options.ts";
import type { Params } from "./route.ts";

export type Offers = Readonly<Partial<Record<string, readonly string[]>>>;

/** Among a field's offers, it says that they are weak: even a lone one is a choice, and no proposal. */
export const NONE_OF_THESE = "";

/** `code` is a lone string of 64 digits, which could be a seed, its hash or a round's. */
export const BET_FIELDS = ["game", "code", "server", "commitment", "hash", "salt", "client", "nonce"];

export const askKey = (field: string): string => `ask-${field}`;

export function offersIn(params: Params, field: string): string[] | undefined {
  return params[askKey(field)]?.split("\n");
}

export function proposalOf(offers: readonly string[] | undefined): string | undefined {
  return (offers?.length === 1 && offers[0]) || undefined;
}

export function proposalsOf(offers: Offers): Params {
  return Object.fromEntries(Object.entries(offers).map(([field, values]) => [field, proposalOf(values)]));
}

/** A lone proposal is put in its field too, where the player can see it and edit it. */
export function asking(offers: Offers): Params {
  const { code, ...proposals } = proposalsOf(offers);
  const questions = Object.entries(offers).map(([field, values]) => [askKey(field), values?.join("\n")]);
  return { ...proposals, server: proposals.server ?? code, ...Object.fromEntries(questions) };
}

/** The edit that sets a field, and so ends any question about it. */
export function answering(field: string, value: string | undefined): Params {
  return {
    [field]: value,
    [askKey(field)]: undefined,
    ...(field === "server" && { [askKey("code")]: undefined }),
  };
}

/** A game's options, and any choice with a default, such as Keno's risk, which a player takes for one. */
export function settingsOf(game: AnyGame): [name: string, spec: OptionSpec][] {
  const choices = choiceEntries(game.choices(checkOptions<object>(game.options, {})));
  return [
    ...optionEntries(game.options),
    ...choices.flatMap(([name, spec]) =>
      spec.kind === "one" && spec.default ? [[name, spec] as [string, OptionSpec]] : [],
    ),
  ];
}

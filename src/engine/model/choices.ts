/** What the player decides in a bet, as opposed to the options that shape its draw. */
import { range, sum } from "../lists.ts";

export type Item = string | number;

/** Amounts by the name of what they back. */
export type Chips<Name extends string = string> = Readonly<Partial<Record<Name, number>>>;

export interface OneChoice<T = Item> {
  readonly kind: "one";
  readonly values: readonly T[];
  /** Set when `values` is every whole number between two bounds. */
  readonly bounds?: { readonly min: number; readonly max: number };
  /** Taken when the choice is absent. */
  readonly default?: T;
  /** What a form starts on, in the player's sight. A program must give its own. */
  readonly preset?: T;
}

export interface FigureChoice {
  readonly kind: "figure";
  readonly min: number;
  readonly max: number;
  readonly decimals: number;
  /** The choice is asked for only when an earlier one has this value. */
  readonly onlyWith?: readonly [name: string, value: Item];
}

export interface ListChoice<T = Item> {
  readonly kind: "list";
  readonly items: readonly T[];
  readonly least: number;
  readonly most: number;
  readonly repeats: boolean;
  /** Taken when the choice is absent. */
  readonly default?: readonly T[];
}

export interface ChipsChoice<Name = string> {
  readonly kind: "chips";
  readonly names: readonly Name[];
}

export type ChoiceSpec = OneChoice | FigureChoice | ListChoice | ChipsChoice;
export type ChoiceValue = Item | readonly Item[] | Chips;

type SpecOf<Value> = [Value] extends [readonly (infer T)[]]
  ? ListChoice<T>
  : [Value] extends [Item]
    ? OneChoice<Value> | FigureChoice
    : ChipsChoice<keyof Value>;

export type ChoiceSpecs<Choices> = { readonly [Name in keyof Choices]-?: SpecOf<NonNullable<Choices[Name]>> };

/** From one to `most` of `items`, each at most once. */
export function someOf<T>(items: readonly T[], most: number): ListChoice<T> {
  return { kind: "list", items, least: 1, most, repeats: false };
}

/** One of `items` at each of up to `most` steps. */
export function sequenceOf<T>(items: readonly T[], most: number): ListChoice<T> {
  return { kind: "list", items, least: 1, most, repeats: true };
}

export function wholeChoice(min: number, max: number): OneChoice<number> {
  return { kind: "one", values: range(min, max), bounds: { min, max } };
}

export function choiceEntries(specs: object): [name: string, spec: ChoiceSpec][] {
  return Object.entries(specs);
}

export function isAsked(spec: ChoiceSpec, chosen: Readonly<Record<string, unknown>>): boolean {
  return spec.kind !== "figure" || !spec.onlyWith || chosen[spec.onlyWith[0]] === spec.onlyWith[1];
}

export function chipEntries<Name extends string>(chips: Chips<Name>): [name: Name, amount: number][] {
  return Object.entries(chips) as [Name, number][];
}

export function totalOfChips(chips: Chips): number {
  return sum(chipEntries(chips).map(([, amount]) => amount));
}

/** The report as data. It is composed once, and the page, the printout and the terminal only draw it. */
import type { Limits } from "../../engine/audit/figures/limits.ts";
import type { BetQuery } from "../../engine/audit/figures/query.ts";
import type { AuditResult } from "../../engine/audit/report/result.ts";
import type { Language } from "../../i18n/bilingual.ts";
import type { Format } from "../../i18n/format.ts";
import type { Tick } from "../scale.ts";
import { nonEmpty, type Tone } from "../statement.ts";

/** All that a section is composed from. */
export interface Subject extends AuditResult {
  readonly language: Language;
  readonly format: Format;
  readonly timeZone: string;
}

/** Where a tap leads: to the report on some days, to a list of bets under a name, or to the message to support. */
export type Action =
  | { readonly days: readonly [from: string, to: string] }
  | { readonly bets: BetQuery; readonly named?: string; readonly isUnfiltered?: true }
  | "message";

export interface Item {
  readonly text: string;
  readonly figure?: string;
  readonly action?: Action;
}

/** The net, or with a question, one of the first screen's answers. */
export interface Headline {
  readonly kind: "headline";
  readonly question?: string;
  readonly title: string;
  readonly lines: readonly string[];
  readonly tone?: Tone;
  readonly link?: Item | undefined;
  readonly isPartial: boolean;
}

export interface Table {
  readonly kind: "table";
  readonly label: string;
  readonly columns: readonly string[];
  /** `order` has what each cell is sorted by. */
  readonly rows: readonly {
    readonly cells: readonly string[];
    readonly order?: readonly (number | string)[];
  }[];
  /** The rows come sorted by `column`. `descending` says which way each column sorts at first. */
  /** The label of a field that finds rows by their first cell. */
  readonly search?: string | undefined;
  readonly sorting?: { readonly column: number; readonly descending: readonly boolean[] };
}

/** Lines that add up to the last. Each spans from the sum before it to the sum after it, in places from 0 to 1. */
export interface Sum {
  readonly kind: "sum";
  readonly lines: readonly (Item & { readonly note: string; readonly span: readonly [number, number] })[];
}

type Point = readonly [across: number, up: number];

/** Places run from 0 to 1, rightwards and upwards. */
export interface Chart {
  readonly kind: "chart";
  readonly label: string;
  readonly across: readonly Tick[];
  readonly up: readonly Tick[];
  readonly zero: number;
  /** Where a value can be read. `choice` names what their actions do. */
  readonly stops: readonly (Item & { readonly place: number })[];
  readonly choice?: string;
  /** A bar at each stop, from zero. */
  readonly bars?: { readonly heights: readonly number[]; readonly width: number };
  /** Drawn in steps. The first is the player's, and any other is what it is compared with. */
  readonly lines?: readonly { readonly name: string; readonly points: readonly Point[] }[];
  readonly marks?: readonly { readonly text: string; readonly at: Point }[];
}

/** `open` is absent where it has no fold. */
export interface Section {
  readonly kind: "section";
  readonly id?: string;
  readonly title: string;
  readonly open?: "at-once" | "if-wide" | "if-asked";
  readonly blocks: readonly Block[];
}

/** `id` names a block for tests, and `verdict` is the test for rigging's. */
export type Block = { readonly id?: string; readonly verdict?: string } & (
  | Headline
  | Table
  | Sum
  | Chart
  | Section
  | { readonly kind: "text" | "note" | "warning"; readonly text: string; readonly title?: string }
  | { readonly kind: "list"; readonly title?: string; readonly items: readonly Item[] }
  /** Hashes and seeds, each under its name. With `copy`, the first can be copied. */
  | {
      readonly kind: "codes";
      readonly codes: readonly [string, string][];
      readonly copy?: string | undefined;
    }
  | { readonly kind: "groups"; readonly groups: readonly (readonly Block[])[] }
  /** A limit that the page lets the player change, and what it comes to. */
  | {
      readonly kind: "limit";
      readonly name: keyof Limits;
      readonly label: string;
      readonly value: string;
      readonly figure: string;
    }
  /** The page has a control for this. Paper and the terminal have the lines. */
  | { readonly kind: "control"; readonly name: "seeds" | "files" | "help"; readonly lines: readonly string[] }
);

export interface Report {
  /** The first screen, and what to do about it. */
  readonly summary: readonly Block[];
  readonly advice: readonly Block[];
  /** What the player can do about the cost. */
  readonly remedies: readonly Section[];
  /** The rest of the printout's first page. */
  readonly overview: readonly Section[];
  readonly details: readonly Section[];
}

type Maybe<T> = T | false | undefined;
export type MaybeBlock = Maybe<Block>;
export type MaybeSection = Maybe<Section>;

export const present = <T extends Block>(...blocks: readonly Maybe<T>[]): T[] =>
  blocks.flatMap((block) => block || []);

function paragraph(kind: "text" | "note" | "warning"): (...sentences: Maybe<string>[]) => Maybe<Block> {
  return (...sentences) => sentences.some(Boolean) && { kind, text: nonEmpty(...sentences).join(" ") };
}

/** These leave out whatever is empty, and are left out themselves if nothing remains. */
export const text = paragraph("text");
export const note = paragraph("note");
export const warning = paragraph("warning");

export const list = (title: string, items: readonly Item[]): Maybe<Block> =>
  items.length > 0 && { kind: "list", title, items };

export const table = (label: string, columns: readonly string[], rows: readonly string[][]): Maybe<Block> =>
  rows.length > 0 && { kind: "table", label, columns, rows: rows.map((cells) => ({ cells })) };

export function section(
  head: Pick<Section, "id" | "title" | "open">,
  ...blocks: Maybe<Block>[]
): MaybeSection {
  return blocks.some(Boolean) && { kind: "section", ...head, blocks: present(...blocks) };
}

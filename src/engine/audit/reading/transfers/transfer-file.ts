import * as v from "valibot";
import { LAST_DATE } from "../../../calendar.ts";
import { MAX_SUM } from "../files/record-limits.ts";

/** A file of deposits or of withdrawals, once read. It is also what is kept of one: see docs/links-and-limits.md. */

export const DIRECTIONS = ["deposits", "withdrawals"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const Transfer = v.object({
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
  amount: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_SUM)),
  currency: v.pipe(v.string(), v.regex(/^[a-z][a-z0-9]{1,11}$/)),
});
export type Transfer = v.InferOutput<typeof Transfer>;

const TransferFile = v.object({
  direction: v.picklist(DIRECTIONS),
  /** The rows under each header. A file has several where exports were joined, and those may overlap. */
  exports: v.array(v.array(Transfer)),
  /** The rows that could not be read, counted from 1 as a spreadsheet does. */
  unreadLines: v.array(v.number()),
  /** The headings of the columns that left it unclear whether some of those rows count. */
  unclearColumns: v.optional(v.array(v.string())),
});
export type TransferFile = v.InferOutput<typeof TransferFile>;

export const isTransfer = (value: unknown): value is Transfer => v.is(Transfer, value);
export const isTransferFile = (value: unknown): value is TransferFile => v.is(TransferFile, value);

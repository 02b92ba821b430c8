import { fromApi } from "./api-record.ts";
import { MAX_DEPTH } from "./record-limits.ts";

export type Json = Record<string, unknown>;

/** Why what stands in a record's place is not counted. */
export type Refusal = "malformed" | "past-limits";
export type Found = Json | Refusal;

export function isJson(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The archive's own layouts: the bet itself, or the bet under `data`. */
function archived(element: unknown): Json | undefined {
  const record = (element as Json | null)?.data ?? element;
  return isJson(record) && typeof record.id === "string" && typeof record.type === "string"
    ? record
    : undefined;
}

/** `iid` is that of the enclosing object, where the API puts it. */
function search(value: unknown, found: Found[], depth: number, iid?: unknown): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) found.push("past-limits");
  else if (Array.isArray(value)) searchList(value, found, depth);
  else searchObject(value as Json, found, depth, iid);
}

function searchObject(object: Json, found: Found[], depth: number, iid: unknown): void {
  // Outside the archive's own list, an id and a type alone could be anything.
  const record =
    ("amount" in object || "nonce" in object ? archived(object) : undefined) ?? fromApi(object, iid);
  if (record) found.push(record);
  else for (const child of Object.values(object)) search(child, found, depth + 1, object.iid);
}

/** In a list that holds bets, whatever holds none is a malformed record. An empty list is a day with no play. */
function searchList(list: readonly unknown[], found: Found[], depth: number): void {
  const start = found.length;
  let bets = false;
  for (const element of list) {
    const before = found.length;
    const record = depth === 0 ? archived(element) : undefined;
    if (record) found.push(record);
    else search(element, found, depth + 1);
    if (found.length > before) bets = true;
    else if (!Array.isArray(element) || element.length > 0) found.push("malformed");
  }
  if (!bets) found.length = start;
}

/** Every bet in a file's values, wherever it is nested, in the archive's layout. */
export function findRecords(values: readonly unknown[]): Found[] {
  const found: Found[] = [];
  // Lines are the elements of a list that was never written.
  const isLines = values.length > 1 && !values.some(Array.isArray);
  for (const value of isLines ? [values] : values) search(value, found, 0);
  return found;
}

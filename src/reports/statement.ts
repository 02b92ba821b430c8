export type Tone = "good" | "bad" | "warn" | "info";

/** A conclusion in words, which the site shows as a notice and the command prints. */
export interface Statement {
  readonly tone: Tone;
  readonly title: string | undefined;
  readonly lines: readonly string[];
}

/** The parts that have any text. */
export function nonEmpty(...parts: readonly (string | false | undefined)[]): string[] {
  return parts.filter((part): part is string => Boolean(part));
}

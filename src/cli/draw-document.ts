/** The audit's report as lines of text. */
import { at } from "../engine/lists.ts";
import type { Block, Report } from "../reports/audit/document.ts";
import { nonEmpty } from "../reports/statement.ts";
import type { Paragraph } from "./give-answer.ts";

/** `--csv` and `--json` have them all. */
const MOST_ROWS = 20;

export const headed = (heading: string | undefined, lines: Paragraph): Paragraph =>
  heading ? [heading, ...lines.map((line) => `  ${line}`)] : lines;

const cut = <Row>(rows: readonly Row[], draw: (shown: readonly Row[]) => Paragraph): Paragraph =>
  nonEmpty(
    ...draw(rows.slice(0, MOST_ROWS)),
    rows.length > MOST_ROWS && `… +${rows.length - MOST_ROWS} (--json)`,
  );

/** The first column is set to the left, and the figures to the right. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = at(rows, 0).map((_, column) => Math.max(...rows.map((row) => at(row, column).length)));
  return rows.map((row) =>
    row
      .map((cell, column) => (column ? cell.padStart(at(widths, column)) : cell.padEnd(at(widths, 0))))
      .join("  "),
  );
}

function linesOf(block: Block): Paragraph {
  switch (block.kind) {
    case "headline":
      return block.question
        ? headed(block.question, [block.title, ...block.lines])
        : headed(block.title, block.lines);
    case "section":
      return headed(block.title, block.blocks.flatMap(linesOf));
    case "table":
      return cut(block.rows, (rows) => aligned([block.columns, ...rows.map(({ cells }) => cells)]));
    case "sum":
      return aligned(
        block.lines.map(({ text, figure = "" }, line, all) => [
          line < all.length - 1 ? text : `= ${text}`,
          figure,
        ]),
      ).map((row, line) => `${row}  ${at(block.lines, line).note}`.trimEnd());
    case "list":
      // With no figure, an item is only a link.
      return headed(
        block.title,
        block.items.flatMap(({ text, figure }) => (figure ? `${figure} · ${text}` : [])),
      );
    case "limit":
      return [`${block.figure} · ${block.label}: ${block.value}`];
    case "codes":
      return block.codes.map((code) => nonEmpty(...code).join(": "));
    case "groups":
      return cut(block.groups, (groups) => groups.flat().flatMap(linesOf));
    case "control":
      return block.lines;
    case "chart":
      return block.marks?.map(({ text }) => text) ?? [];
    default:
      return headed(block.title, [block.text]);
  }
}

export function drawDocument(
  { summary, advice, remedies, overview, details }: Report,
  adviceTitle: string,
): Paragraph[] {
  const steps = advice.flatMap((block) =>
    block.kind === "codes" ? `${linesOf(block)} (--seeds)` : linesOf(block),
  );
  const sections = [...overview, ...remedies, ...details].map(linesOf).filter((lines) => lines.length > 1);
  return [...summary.map(linesOf), steps.length > 0 ? headed(adviceTitle, steps) : [], ...sections];
}

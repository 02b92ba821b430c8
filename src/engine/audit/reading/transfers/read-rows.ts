import Papa from "papaparse";

/**
 * Trimmed and in lower case. A spreadsheet's apostrophe only marks a cell as text. Excel's plain CSV is Windows-1252,
 * whose no-break space, like any letter outside ASCII, has become U+FFFD by now.
 */
const tidy = (cell: string): string =>
  cell
    .replace(/[\s\ufffd]+/g, " ")
    .trim()
    .replace(/^'/, "")
    .toLowerCase();

/** If its quotes make no sense, they are taken for part of its text. */
function cellsOfLine(line: string, delimiter: string): string[] {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter });
  return errors.length > 0 ? line.split(delimiter) : (data[0] ?? []);
}

/** A stray quote makes one cell of the rows after it, with no error if another closes it. Those are read line by line. */
export function rowsOf(given: string, delimiter: string): string[][] {
  const text = given.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const looksLikeRow = (line: string): boolean => /\d/.test(line) && line.split(delimiter).length >= 3;
  const rows: string[][] = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }) {
      const lines = text.slice(start, meta.cursor).replace(/\n$/, "").split("\n");
      start = meta.cursor;
      if (errors.length === 0 && lines.filter(looksLikeRow).length <= 1) rows.push(data);
      else for (const line of lines) rows.push(cellsOfLine(line, delimiter));
    },
  });
  return rows.map((row) => row.map(tidy));
}

/** What operating systems leave in folders and zips. */
export function isLitter(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\.[^./][^/]*(\/|$)|\$RECYCLE\.BIN\/|(Thumbs\.db|desktop\.ini|Icon\r)$)|:Zone\.Identifier$/i.test(
    path,
  );
}

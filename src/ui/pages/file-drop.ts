/** Takes files dropped anywhere on the page, since one dropped beside its box would replace the site. It returns the way to stop. */
export function onFileDrop(take: (dropped: DataTransfer) => void): () => void {
  function handle(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") take(event.dataTransfer);
  }
  const listening = new AbortController();
  for (const type of ["dragover", "drop"] as const)
    addEventListener(type, handle, { signal: listening.signal });
  return () => listening.abort();
}

/** Hands the user a file, named for today. */
export function saveFile(stem: string, extension: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  const download = `${stem}-${new Date().toISOString().slice(0, 10)}.${extension}`;
  Object.assign(document.createElement('a'), { href, download }).click();
  // Safari reads the blob only once the user has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

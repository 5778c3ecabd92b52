/** Hands the user a file. */
export function saveAs(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the blob only once the user has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The same, named for today. */
export const saveFile = (stem: string, extension: string, content: BlobPart): void =>
  saveAs(`${stem}-${new Date().toISOString().slice(0, 10)}.${extension}`, content);

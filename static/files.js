// Getting at the files that the user chooses or pastes.

/** Some 15 seconds of Android's recording, or a minute of an iPhone's. A copy of more could get the page closed. */
const MOST_HELD_BYTES = 100_000_000;

/**
 * Copies a file's bytes at once. Android's photo picker can change the file's date, after which Chromium refuses to
 * read it. A file that is too large to copy is read where it is, in pieces.
 * @param {File} file
 */
export async function holdFile(file) {
  if (file.size > MOST_HELD_BYTES) return file;
  return new File([await file.arrayBuffer()], file.name, { type: file.type, lastModified: file.lastModified });
}

/**
 * For the Paste button, since iOS offers no Paste for a picture in a text box.
 * @returns {Promise<string | File[]>} The text, or else the pictures.
 */
export async function readClipboard() {
  const pictures = [];
  for (const item of await navigator.clipboard.read()) {
    const type =
      item.types.find((type) => ["text/plain", "text/uri-list"].includes(type)) ??
      item.types.find((type) => type.startsWith("image/"));
    if (!type) continue;
    const blob = await item.getType(type);
    if (type.startsWith("text/")) return blob.text();
    pictures.push(new File([blob], "", { type }));
  }
  return pictures;
}

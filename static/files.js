// Getting at the files that the user chooses or pastes.

/** The limit for a picture. A larger file is a recording, or is refused without being read. */
const MOST_HELD_BYTES = 25_000_000;

/**
 * Copies a file's bytes at once, since Android's photo picker can make a later read fail. A recording is too large for
 * that, and is read in pieces.
 * @param {File} file
 */
export async function holdFile(file) {
  if (file.size > MOST_HELD_BYTES || file.type.startsWith("video/")) return file;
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

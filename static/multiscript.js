// Fetches the second network for the picture worker. Once it is in the offline copy, it comes from there.

/** After this long, the names that needed it are shown as pictures instead. */
const TIMEOUT_MS = 45_000;

export async function fetchNetwork() {
  const response = await fetch(MULTISCRIPT_NETWORK, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return new Uint8Array(await response.arrayBuffer());
}

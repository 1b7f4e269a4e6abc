// The language chosen in Settings. It is empty while the app follows the browser.

const KEY = "forkcast:language";

export function storedLanguage() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    // Storage is blocked.
    return "";
  }
}

/**
 * @param {string} language
 * @returns {boolean} False if storage is full or blocked.
 */
export function storeLanguage(language) {
  try {
    localStorage.setItem(KEY, language);
    return true;
  } catch {
    return false;
  }
}

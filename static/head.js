// The first script in the page's head: it settles the language, and starts on what the first draw will wait for.
import { openDatabase } from "./clippings-database.js";
import { storedLanguage } from "./stored-language.js";

const wanted = [storedLanguage(), ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
const language = wanted.find((tag) => Object.hasOwn(MESSAGE_FILES, tag)) ?? "en";
document.documentElement.lang = language;

// Only a later visit can have photos. If this fails, clippings.js tries again.
const earlyDatabase = navigator.serviceWorker?.controller ? openDatabase() : undefined;
earlyDatabase?.catch(() => {});

Object.assign(globalThis, { messageFile: fetch(MESSAGE_FILES[language]), earlyDatabase });

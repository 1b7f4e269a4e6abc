// Writes messages in the user's language, and numbers and times as the device does. src/browser/locale.rs calls it.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { storeLanguage, storedLanguage } from "./stored-language.js";

const language = document.documentElement.lang;
const languages = Object.keys(LANGUAGE_NAMES);
// The app isolates the names that need it. Fluent's marks around every argument would end up in sent messages.
const bundle = new FluentBundle(language, { useIsolating: false });

/** Fills in the parts of index.html that name a message which has arrived. */
function translatePage() {
  for (const attribute of ["text", "aria-label", "placeholder"]) {
    for (const element of document.querySelectorAll(`[data-say-${attribute}]`)) {
      const id = element.getAttribute(`data-say-${attribute}`) ?? "";
      if (!bundle.hasMessage(id)) continue;
      if (attribute === "text") element.textContent = formatMessage(id);
      else element.setAttribute(attribute, formatMessage(id));
    }
  }
}

/** @param {string} text In Fluent's syntax. */
export const addMessages = (text) => void bundle.addResource(new FluentResource(text));

/** The first screen's words are shown at once, and the rest when the language's file has arrived. */
export async function loadMessages() {
  addMessages(FIRST_MESSAGES[language]);
  translatePage();
  const response = await messageFile;
  if (!response.ok) throw new Error(`No messages: ${response.status}`);
  addMessages(await response.text());
  translatePage();
}

/**
 * Making a formatter takes far longer than using one, so each is made once, when it is first needed.
 * @template Formatter
 * @param {(...options: any[]) => Formatter} make
 * @returns {(...options: any[]) => Formatter}
 */
function cached(make) {
  const made = new Map();
  return (...options) => {
    const key = options.join();
    if (!made.has(key)) made.set(key, make(...options));
    return made.get(key);
  };
}

const numberFormat = cached(
  (minimumFractionDigits, maximumFractionDigits) =>
    new Intl.NumberFormat(undefined, { minimumFractionDigits, maximumFractionDigits }),
);

/**
 * @param {number} value
 * @param {number} fewestDecimals
 * @param {number} mostDecimals
 */
export const formatNumber = (value, fewestDecimals, mostDecimals) =>
  numberFormat(fewestDecimals, mostDecimals).format(value);

/** Takes its plural form from the language, and its digits from the device. */
class Count extends FluentNumber {
  toString() {
    return formatNumber(this.value, 0, 0);
  }
}

/**
 * @param {string} id
 * @param {(string | number)[]} [namesAndValues] Each argument's name, followed by its value.
 */
export function formatMessage(id, namesAndValues = []) {
  /** @type {Record<string, string | Count>} */
  const named = {};
  for (let index = 0; index < namesAndValues.length; index += 2) {
    const value = namesAndValues[index + 1];
    named[namesAndValues[index]] = typeof value === "number" ? new Count(value) : value;
  }
  // With a list for its errors, Fluent writes what it can instead of throwing.
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, named, []);
}

/** Weekdays, months and "and" are words, so they are in the app's language: the device's variety of it, if any. */
function wordsLocale() {
  const { locale } = numberFormat(0, 0).resolvedOptions();
  return locale.split("-")[0] === language.split("-")[0] ? locale : language;
}

/** @type {Intl.DateTimeFormatOptions[]} In the order of `MomentStyle`. */
const MOMENT_STYLES = [
  { hour: "numeric", minute: "2-digit" },
  { weekday: "long" },
  { weekday: "short" },
  { month: "short", day: "numeric" },
  { year: "numeric", month: "short", day: "numeric" },
];
const TIME = 0;

// A moment is a time on the wall clock, with no zone, so it is written as if in UTC.
const momentFormat = cached(
  (style) =>
    new Intl.DateTimeFormat(style === TIME ? undefined : wordsLocale(), { ...MOMENT_STYLES[style], timeZone: "UTC" }),
);
/** "9 PM" needs no minutes, but "21:00" does. */
const wholeHourFormat = cached(() =>
  momentFormat(TIME).resolvedOptions().hour12
    ? new Intl.DateTimeFormat(undefined, { hour: "numeric", timeZone: "UTC" })
    : momentFormat(TIME),
);

/**
 * @param {number} minutes Since 1970.
 * @param {number} style
 */
export const formatMoment = (minutes, style) =>
  (style === TIME && minutes % 60 === 0 ? wholeHourFormat() : momentFormat(style)).format(minutes * 60_000);

const listFormat = cached(() => new Intl.ListFormat(wordsLocale()));

/** @param {string[]} items */
export const formatList = (items) => (items.length > 1 ? listFormat().format(items) : items.join());

export const languageNames = () => Object.values(LANGUAGE_NAMES);

export function chosenLanguage() {
  const index = languages.indexOf(storedLanguage());
  return index < 0 ? undefined : index;
}

/**
 * A reload keeps the list and the screen, and draws every part again.
 * @param {number} [index]
 */
export function chooseLanguage(index) {
  if (storeLanguage(index === undefined ? "" : languages[index])) location.reload();
  else alert(formatMessage("language-not-saved"));
}

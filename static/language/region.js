/**
 * Asks the browser's `Intl` how its region writes numbers and dates. A region has its own habits in
 * any language: 5 March in Britain is March 5 in America, and 1.5 in Mexico is 1,5 in Spain.
 */

import { findAll, root } from "../bridge/dom.js";

/** A language, a script and a region. Some browsers add what `Intl` refuses, as in en-US@posix. */
const SOUND_PART = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?\b/i;
/** The dice and the card have these digits in every language. */
export const DIGITS = { numberingSystem: "latn" };

/** The browser's languages, the most wanted first. */
export function askedTags() {
  return navigator.languages.flatMap((tag) => SOUND_PART.exec(tag.replace(/_/g, "-"))?.[0] ?? []);
}

/** The language on show, in the browser's region. */
export function shownLocale() {
  return inRegion(root.lang);
}

/** The browser's first language, in its region. */
export function ownLocale() {
  return inRegion(askedTags()[0] ?? root.lang);
}

/**
 * The region is the first that the browser gives for that language, or else its first language's.
 * A later language's says nothing, as many browsers add en-US wherever they are.
 * @param {string} tag
 */
function inRegion(tag) {
  const { language } = new Intl.Locale(tag);
  const asked = askedTags().map((each) => new Intl.Locale(each));
  const { region } =
    asked.find((each) => each.language === language && each.region) ?? asked[0] ?? {};
  return new Intl.Locale(tag, { region }).baseName;
}

/** Writes the chances in the page's own text, which Python never draws. */
export function writeChances() {
  const tenths = { ...DIGITS, minimumFractionDigits: 1 };
  const { format } = new Intl.NumberFormat(shownLocale(), { ...tenths, style: "percent" });
  for (const chance of findAll("data")) {
    chance.textContent = format(Number(chance.getAttribute("value")));
  }
}

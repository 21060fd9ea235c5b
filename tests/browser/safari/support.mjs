// What Safari 15.4 has, by MDN's compatibility data. A feature is a path such as "api.URL.hash".

import data from "@mdn/browser-compat-data/forLegacyNode";

/** @typedef {{file: string, line: number, feature: string}} Use */

/** @param {string} feature */
const entryOf = (feature) => feature.split(".").reduce((entry, key) => entry?.[key], data);

/** @param {string} feature */
export const isKnown = (feature) => entryOf(feature)?.__compat !== undefined;

/** Every feature below this one. @param {string} feature @returns {string[]} */
export const within = (feature) =>
  Object.keys(entryOf(feature) ?? {})
    .filter((key) => key !== "__compat")
    .flatMap((key) => [`${feature}.${key}`, ...within(`${feature}.${key}`)]);

/** @param {string} feature */
export const nameOf = (feature) => feature.slice(feature.lastIndexOf(".") + 1);

/** A version is false if there is none yet. @param {string | false | undefined} version */
const isReached = (version) => Number.parseFloat(String(version).replace("≤", "")) <= 15.4;

/** What the data has never heard of is lacking too. @param {string} feature @param {string} [prefix] */
export function lacks(feature, prefix) {
  const support = entryOf(feature)?.__compat?.support;
  const serves = (span) =>
    isReached(span.version_added) &&
    !isReached(span.version_removed) &&
    span.prefix === prefix &&
    !span.alternative_name &&
    !span.flags;
  return !["safari", "safari_ios"].every((name) => [support?.[name] ?? []].flat().some(serves));
}

// The features that a stylesheet uses.

import { readFileSync } from "node:fs";
import { find, parse, walk } from "css-tree";
import { isKnown, lacks, nameOf, within } from "./support.mjs";

const TYPES = within("css.types");
const MEDIA = "css.at-rules.media";
const NESTING = "css.selectors.nesting";
// Where a name is not the data's own.
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** Each is given a node, and what css-tree's walk says is around it. */
const FEATURES = {
  Raw: () => ["unreadable CSS"],
  NestingSelector: () => [NESTING],
  Rule: (_, { rule }) => (rule ? [NESTING] : []),
  Atrule: ({ name }, { rule }) => [`css.at-rules.${name}`, ...(rule ? [NESTING] : [])],
  PseudoClassSelector: selector,
  PseudoElementSelector: selector,
  Feature: ({ name }) => [`${MEDIA}.${name.replace(/^(min|max)-/, "")}`],
  FeatureRange: () => [`${MEDIA}.range_syntax`],
  // The data has no entry for `not (…)` or for brackets within brackets, which came with `or`.
  MediaQuery: (query) => (isLevel4(query) ? [`${MEDIA}.or_syntax`] : []),
  Declaration({ property }, { atrule, block, rule }) {
    if (property.startsWith("-")) return [];
    const descriptor = `css.at-rules.${atrule?.name}.${property}`;
    if (!rule && isKnown(descriptor)) return [descriptor];
    const feature = `css.properties.${property}`;
    const hasTwin = block?.children.some((each) => each.property === `-webkit-${property}`);
    return hasTwin && !lacks(feature, "-webkit-") ? [] : [feature];
  },
  Identifier({ name }, { declaration, function: call }) {
    if (!declaration) return [];
    const form = { from: "relative_syntax", in: "interpolation_color_space" }[name];
    if (call && form)
      return named(TYPES, call.name)
        .map((each) => `${each}.${form}`)
        .filter(isKnown);
    return [
      ...named(within(`css.properties.${declaration.property}`), name),
      ...[`css.types.global_keywords.${name}`].filter(isKnown),
    ];
  },
  Function({ name }, { declaration }) {
    const own = within(`css.properties.${declaration?.property}`);
    return named([...TYPES, ...own], name);
  },
  Dimension({ unit }) {
    const name = UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit;
    return [`css.types.length.${name}`].filter(isKnown);
  },
};

/** @param {string} file @returns {import("./support.mjs").Use[]} */
export function usesInStyles(file) {
  const uses = [];
  const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    const features = FEATURES[node.type]?.(node, this) ?? [];
    uses.push(...features.map((feature) => ({ file, line: node.loc.start.line, feature })));
  });
  return uses;
}

/** The least nested of that name. @param {string[]} features @param {string} name */
const named = (features, name) =>
  features
    .filter((each) => nameOf(each) === name)
    .sort((a, b) => a.split(".").length - b.split(".").length)
    .slice(0, 1);

/** The data does not list each maker's own names. */
function selector({ name }) {
  return name.startsWith("-") ? [] : [`css.selectors.${name}`];
}

function isLevel4({ condition }) {
  const isNew = (node) =>
    node !== condition && (node.type === "Condition" || /^(not|or)$/.test(node.name));
  return condition && find(condition, isNew);
}

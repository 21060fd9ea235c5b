// The features that scripts use. TypeScript tells an array's `with` from anybody else's.

import { parse } from "acorn";
import ts from "typescript";
import { isKnown, nameOf } from "./support.mjs";

const OPTIONS = {
  allowJs: true,
  checkJs: true,
  lib: ["lib.esnext.full.d.ts"],
  module: ts.ModuleKind.NodeNext,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  types: [],
};
// A value of unknown type is taken to be one of these, if it has a method of theirs.
const LIKELY = ["Array", "String"].map((name) => `javascript.builtins.${name}`);

/** @param {string[]} files @returns {import("./support.mjs").Use[]} */
export function usesInScripts(files) {
  const program = ts.createProgram(files, OPTIONS);
  const checker = program.getTypeChecker();
  return files.flatMap((file) => {
    const source = program.getSourceFile(file);
    const usesIn = (node) => {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      const named = [...namedBy(node), ...argumentsOf(node), ...markupOf(node)].filter(isKnown);
      return [...syntaxOf(node), ...named].map((feature) => ({ file, line, feature }));
    };
    return [...newerSyntax(file, source.text), ...descendants(source).flatMap(usesIn)];
  });

  /** A global or a member, or one taken by destructuring. */
  function namedBy(node) {
    if (ts.isNewExpression(node)) {
      return namedBy(node.expression).map((each) => `${each}.${nameOf(each)}`);
    }
    if (ts.isPropertyAccessExpression(node)) return member(node.expression, node.name.text);
    if (ts.isElementAccessExpression(node) && ts.isStringLiteral(node.argumentExpression)) {
      return member(node.expression, node.argumentExpression.text);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return member(node.parent, (node.propertyName ?? node.name).getText());
    }
    if (!ts.isIdentifier(node) || node.parent.name === node) return [];
    const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
    const isOurs = (each) => !program.isSourceFileDefaultLibrary(each.getSourceFile());
    return declarations.some(isOurs) ? [] : global(node.text);
  }

  function member(owner, name) {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(owner));
    if (type.flags & ts.TypeFlags.Any) return LIKELY.map((each) => `${each}.${name}`);
    const owners = interfacesOf(type);
    const inherited = owners.flatMap((each) => [
      `javascript.builtins.${each}.${name}`,
      `api.${each}.${name}`,
      `api.${each}.${name.replace(/^on(.*)/, "$1_event")}`,
    ]);
    const statics = [
      `javascript.builtins.${owner.text}.${name}`,
      `api.${owner.text}.${name}_static`,
    ];
    const globals = owners.includes("Window") ? global(name) : [];
    return [...statics, ...inherited, ...globals].filter(isKnown).slice(0, 1);
  }

  /** A type and all that it extends, by the data's names for them. */
  function interfacesOf(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(interfacesOf);
    if (checker.isTupleType(type)) return ["Array"];
    const apparent = checker.getApparentType(type);
    const declared = apparent.target ?? apparent;
    const name = declared.symbol?.name.replace(/^Readonly|(?<=.)(Constructor|Object|Of)$/, "");
    return [name, ...(declared.getBaseTypes() ?? []).flatMap(interfacesOf)];
  }

  /** The options that are passed, and the event that is listened for. */
  function argumentsOf(node) {
    if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return [];
    const { expression: called, arguments: given = [] } = node;
    if ((called.name ?? called).text === "addEventListener" && given[0]?.text) {
      const event = `${given[0].text}_event`;
      return called.name ? member(called.expression, event) : [`api.Window.${event}`];
    }
    return namedBy(ts.isNewExpression(node) ? node : called).flatMap((feature) =>
      given.flatMap(keysOf).map((key) => `${feature}.options_${key}_parameter`),
    );
  }
}

const global = (name) =>
  [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].filter(isKnown).slice(0, 1);

const keysOf = (node) => node?.properties?.map((each) => each.name?.text) ?? [];

function descendants(node, found = []) {
  ts.forEachChild(node, (child) => {
    found.push(child);
    descendants(child, found);
  });
  return found;
}

/** What `h` of ui/dom.js is asked to make. */
function markupOf(node) {
  if (!ts.isCallExpression(node) || node.expression.text !== "h") return [];
  const [tag, attributes] = node.arguments;
  const element = `html.elements.${tag.text}`;
  const keys = keysOf(attributes);
  return [
    element,
    ...keys.flatMap((key) => [`${element}.${key}`, `html.global_attributes.${key}`]),
  ];
}

/** The parts of ES2022 that came late to Safari. A pattern may be kept in a string. */
function syntaxOf(node) {
  if (ts.isClassStaticBlockDeclaration(node)) {
    return ["javascript.classes.static.initialization_blocks"];
  }
  if (
    (ts.isAwaitExpression(node) || node.awaitModifier) &&
    !ts.findAncestor(node, ts.isFunctionLike)
  ) {
    return ["await at the top level"]; // The data lists it, but with a fault until Safari 27.
  }
  if (
    (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) &&
    /\(\?<[=!]/.test(node.text)
  ) {
    return ["javascript.regular_expressions.lookbehind_assertion"];
  }
  return [];
}

/** Safari 15.4 has none of the syntax that is newer than ES2022. */
function newerSyntax(file, text) {
  try {
    parse(text, { ecmaVersion: 2022, sourceType: "module" });
    return [];
  } catch (error) {
    return [{ file, line: error.loc.line, feature: "syntax newer than ES2022" }];
  }
}

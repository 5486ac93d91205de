// Which variables a place in the source can see.

/**
 * @typedef {any} Node Of acorn's syntax tree.
 * @typedef {{ name: string, position: number, isHidden?: boolean }} Variable
 */

/** @param {Node} node */
const isFunction = (node) => node.type.includes("Function");

/**
 * @param {Node} node
 * @returns {Node[]}
 */
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((each) => typeof each?.type === "string");

/**
 * @param {Node} pattern
 * @returns {Variable[]}
 */
function boundBy(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [{ name: pattern.name, position: pattern.start }];
  const { properties, elements, value, left, argument } = pattern;
  return (properties ?? elements ?? [value ?? left ?? argument]).flatMap(boundBy);
}

/**
 * Functions, classes and modules are no part of the state, though their names hide outer ones.
 * @param {Node} statement
 * @returns {Variable[]}
 */
function declaredBy(statement) {
  if (statement?.type === "VariableDeclaration") {
    return statement.declarations.flatMap((/** @type {Node} */ { id, init }) => {
      const isHidden = Boolean(init) && (isFunction(init) || init.callee?.name === "require");
      return boundBy(id).map((each) => ({ ...each, isHidden }));
    });
  }
  const isNamed = statement?.type.endsWith("Declaration");
  return isNamed ? boundBy(statement.id).map((each) => ({ ...each, isHidden: true })) : [];
}

/**
 * What these statements declare for their own block.
 * @param {Node[]} statements
 */
const blockVariables = (statements) =>
  statements.filter((each) => each?.kind !== "var").flatMap(declaredBy);

/**
 * What `var` declares anywhere within a node, short of the functions in it.
 * @param {Node} node
 * @returns {Variable[]}
 */
function hoistedVariables(node) {
  if (node.kind === "var") return declaredBy(node);
  const inner = childrenOf(node).filter((each) => !/Function|Class|Expression/.test(each.type));
  return inner.flatMap(hoistedVariables);
}

class Scope {
  /**
   * @param {Scope | undefined} outer
   * @param {Variable[]} variables
   * @param {boolean} startsFunction
   */
  constructor(outer, variables, startsFunction = false) {
    this.outer = outer;
    this.variables = variables;
    this.startsFunction = startsFunction;
  }

  /** Those of its own function in the order of the source, then those of each function around. */
  visible() {
    const names = new Set();
    /** @type {Variable[][]} */
    const functions = [[]];
    for (let /** @type {Scope | undefined} */ scope = this; scope; scope = scope.outer) {
      // The private fields of `this` are those of the nearest function that has one.
      const hasThis = names.has("this");
      for (const variable of scope.variables) {
        const isShadowed = names.has(variable.name) || (hasThis && variable.name.includes("#"));
        if (!isShadowed && !variable.isHidden) functions.at(-1)?.push(variable);
        names.add(variable.name);
      }
      if (scope.startsFunction) functions.push([]);
    }
    return functions.flatMap((each) => each.sort((a, b) => a.position - b.position));
  }
}

module.exports = { Scope, blockVariables, boundBy, childrenOf, hoistedVariables, isFunction };

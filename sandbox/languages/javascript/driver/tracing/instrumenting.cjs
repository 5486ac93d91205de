// Adds calls of the tracer to a source. Text is only ever inserted, and never a line break.
//
// Each function starts by making its `Call`. No `try` is put around its body, where declarations
// would take another meaning.

const scopes = require("./scopes.cjs");

const { Scope, blockVariables, boundBy, childrenOf, hoistedVariables, isFunction } = scopes;

/**
 * @typedef {import("./scopes.cjs").Node} Node
 * @typedef {import("./scopes.cjs").Variable} Variable
 * @typedef {InstanceType<typeof Scope>} Within
 * @typedef {object} Site A place where a step can be taken.
 * @property {number} line
 * @property {(Variable & { isAhead: boolean })[]} variables
 * @property {boolean} repeats Whether it is a step even after another on its line.
 * @property {number | undefined} notAfter The site straight after which it is no step.
 */

const TRACER = "__ladderTracer";
const [CALL, INDEX, RESTORE] = ["__ladderCall", "__ladderIndex", "__ladderRestore"];
const WITHOUT_STEP = /^(Block|Empty|Try|While|DoWhile)Statement$|^(Function|Class)Declaration$/;

class Instrumenter {
  /** @type {Site[]} */
  sites = [];
  /** @type {Set<string>} Of the source's classes and functions. */
  definedNames = new Set();
  /** @type {[number, string][]} */
  #insertions = [];
  /** @type {Node} The class that is being read. */
  #class;
  #className = "";
  #isInWith = false;

  /**
   * @param {string} source
   * @param {Node} program
   * @param {number} mostVariables
   */
  constructor(source, program, mostVariables) {
    this.mostVariables = mostVariables;
    // Editors break no line at U+2028, as JavaScript does.
    this.lineStarts = [0, ...[...source.matchAll(/\n/g)].map((each) => each.index + 1)];
    const variables = [...hoistedVariables(program), ...blockVariables(program.body)];
    const scope = new Scope(undefined, variables, true);
    this.#body(program.body, source.length, `${TRACER}.enterTopLevel()`, scope);
    const last = this.#site(source.trimEnd().length - 1, scope);
    this.#insert(source.length, `\n;${CALL}.end(${last});`);
    let copied = 0;
    const parts = this.#insertions
      .sort((a, b) => a[0] - b[0])
      .map(([position, text]) => {
        const before = source.slice(copied, position);
        copied = position;
        return before + text;
      });
    this.code = parts.join("");
  }

  /** @type {(position: number, text: string) => unknown} */
  #insert = (position, text) => this.#insertions.push([position, text]);

  /**
   * The arguments that name a new site: its number, and a function that reads its variables.
   * @param {number} position
   * @param {Within} scope
   * @param {{ repeats?: boolean, notAfter?: number }} options
   */
  #site(position, scope, { repeats = false, notAfter } = {}) {
    // Within `with`, any name might be a getter.
    const seen = this.#isInWith ? [] : scope.visible().slice(0, this.mostVariables);
    const variables = seen.map((each) => ({ ...each, isAhead: each.position >= position }));
    let [line, beyond] = [1, this.lineStarts.length + 1];
    while (beyond - line > 1) {
      const middle = (line + beyond) >> 1;
      if (Number(this.lineStarts[middle - 1]) <= position) line = middle;
      else beyond = middle;
    }
    const cases = variables.map(({ name }, index) => `case ${index}:return ${name};`).join("");
    const number = this.sites.push({ line, variables, repeats, notAfter }) - 1;
    return `${number},${INDEX}=>{switch(${INDEX}){${cases}}}`;
  }

  /** @type {(position: number, scope: Within, options?: object) => string} */
  #step = (position, scope, options) => ` ${CALL}.at(${this.#site(position, scope, options)})`;

  /** @type {(statements: Node[], end: number, entering: string, scope: Within) => void} */
  #body(statements, end, entering, scope) {
    const code = statements.filter((each) => each.directive === undefined);
    // At the very end, a comment may be open.
    const start = code[0]?.start ?? statements.at(-1)?.end ?? end;
    this.#insert(start, `;const ${CALL}=${entering};`);
    for (const statement of code) this.#statement(statement, scope);
  }

  /** @type {(node: Node, scope: Within) => void} */
  #statement(node, scope) {
    let inner = node;
    while (inner.type === "LabeledStatement") inner = inner.body;
    const ownSite = this.sites.length;
    if (!WITHOUT_STEP.test(inner.type)) {
      this.#insert(node.start, `;${this.#step(inner.start, scope)};`);
    }
    if (/^(For|While|DoWhile)/.test(inner.type)) this.#loop(inner, scope, ownSite);
    else this.#visit(inner, scope);
  }

  /** @type {(node: Node, scope: Within, first?: string) => void} */
  #inBraces(node, scope, first = "") {
    this.#insert(node.start, `{${first};`);
    this.#statement(node, scope);
    this.#insert(node.end, "}");
  }

  /** @type {(node: Node, outer: Within, ownSite: number) => void} */
  #loop(node, outer, ownSite) {
    const scope = new Scope(outer, blockVariables([node.init ?? node.left]));
    const turn = node.type === "ForStatement" ? node.update : node.test;
    if (turn) this.#insert(turn.start, `${this.#step(turn.start, scope, { repeats: true })},`);
    for (const part of childrenOf(node)) if (part !== node.body) this.#visit(part, scope);
    if (node.await) this.#wrap(node.right, `${CALL}.pause(`, ")");
    const options = { repeats: true, notAfter: ownSite };
    this.#inBraces(node.body, scope, turn ? "" : this.#step(node.start, scope, options));
  }

  /** @type {(node: Node, before: string, after: string, scope?: Within) => void} */
  #wrap(node, before, after, scope) {
    this.#insert(node.start, ` ${before}(`);
    if (scope) this.#visit(node, scope);
    this.#insert(node.end, `)${after}`);
  }

  /** @type {(node: Node, outer: Within, name: string) => void} */
  #function(node, outer, name) {
    const { body, params } = node;
    const variables = params.flatMap(boundBy);
    if (node.type !== "ArrowFunctionExpression") {
      const isMethod = this.#class?.body.body.some((/** @type {Node} */ x) => x.value === node);
      const fields = (isMethod ? this.#class.body.body : [])
        .filter((/** @type {Node} */ x) => x.type === "PropertyDefinition")
        .filter((/** @type {Node} */ x) => x.key.type === "PrivateIdentifier")
        .map((/** @type {Node} */ x) => `this.#${x.key.name}`);
      for (const each of ["this", ...fields]) variables.push({ name: each, position: -1 });
    }
    if (!node.expression) variables.push(...hoistedVariables(body), ...blockVariables(body.body));
    const scope = new Scope(outer, variables, true);
    for (const parameter of params) this.#visit(parameter, scope);
    const names = [name || "anonymous", this.#className || name].map((x) => JSON.stringify(x));
    const entering = `${TRACER}.enter(${names})`;
    if (node.expression) {
      const start = `{const ${CALL}=${entering};${this.#step(body.start, scope)};`;
      this.#wrap(body, `${start}return ${CALL}.leave(`, ")}", scope);
    } else {
      this.#body(body.body, body.end - 1, entering, scope);
      this.#insert(body.end - 1, `;${CALL}.end(${this.#site(body.end - 1, scope)});`);
    }
  }

  /** @type {(node: Node, scope: Within) => void} */
  #suspension(node, scope) {
    const isYield = node.type === "YieldExpression" && !node.delegate;
    const pause = `${CALL}.${isYield ? "hand" : "pause"}(`;
    this.#insert(node.start, ` ${CALL}.resume(`);
    if (node.argument) this.#wrap(node.argument, pause, ")", scope);
    this.#insert(node.end, node.argument ? ")" : ` ${pause}))`);
  }

  /** @type {(node: Node, scope: Within, givenName?: string) => void} */
  #visit(node, scope, givenName = "") {
    const { type } = node;
    const name = node.id?.name ?? givenName;
    if (isFunction(node) || /^Class[DE]/.test(type)) this.definedNames.add(name);
    if (isFunction(node)) this.#function(node, scope, name);
    else if (/^Class[DE]/.test(type)) {
      const outer = [this.#class, this.#className];
      [this.#class, this.#className] = [node, name];
      for (const child of childrenOf(node)) this.#visit(child, scope);
      [this.#class, this.#className] = outer;
    } else if (type === "BlockStatement" || type === "StaticBlock") {
      const inner = new Scope(scope, blockVariables(node.body));
      for (const statement of node.body) this.#statement(statement, inner);
    } else if (type === "SwitchStatement") {
      const statements = node.cases.flatMap((/** @type {Node} */ each) => each.consequent);
      const inner = new Scope(scope, blockVariables(statements));
      this.#visit(node.discriminant, scope);
      for (const { test } of node.cases) if (test) this.#visit(test, inner);
      for (const statement of statements) this.#statement(statement, inner);
    } else if (type === "IfStatement") {
      this.#visit(node.test, scope);
      for (const branch of [node.consequent, node.alternate]) {
        if (branch) this.#inBraces(branch, scope);
      }
    } else if (type === "WithStatement") {
      this.#visit(node.object, scope);
      const wasInWith = this.#isInWith;
      this.#isInWith = true;
      this.#inBraces(node.body, scope);
      this.#isInWith = wasInWith;
    } else if (type === "ReturnStatement") {
      if (node.argument) this.#wrap(node.argument, `${CALL}.leave(`, ")", scope);
      else this.#insert(node.start + "return".length, ` ${CALL}.leave()`);
    } else if (type === "YieldExpression" || type === "AwaitExpression") {
      this.#suspension(node, scope);
    } else {
      const { finalizer } = node;
      if (finalizer) this.#insert(finalizer.start + 1, `const ${RESTORE}=${CALL}.hold();`);
      const inner = type === "CatchClause" ? new Scope(scope, boundBy(node.param)) : scope;
      const target = node.id ?? node.key ?? (type === "AssignmentExpression" ? node.left : null);
      const given = target?.name ?? target?.property?.name ?? "";
      for (const child of childrenOf(node)) this.#visit(child, inner, given);
      if (finalizer) this.#insert(finalizer.end - 1, `;${RESTORE}();`);
    }
  }
}

module.exports = { Instrumenter, TRACER };

// Runs a function or a class on each input, in a context made for that input alone.

const { isBuiltin } = require("node:module");
const { dirname } = require("node:path");
const vm = require("node:vm");
const { Calls } = require("./calls.cjs");
const channel = require("./channel.cjs");
const { buildEnvironment } = require("./environment.cjs");
const { FILE, FILE_NAME, describeFailure } = require("./errors.cjs");
const { offerLazily } = require("./lazy.cjs");
const { Loan, globalsToLend } = require("./lending.cjs");
const { LIBRARY_GLOBALS, libraryScript, offerLibraries } = require("./libraries.cjs");
const { Stopwatch } = require("./stopwatch.cjs");

/** @typedef {import("./calls.cjs").Signature} Signature */

// Before Node 20.18 a context's global object is a slow proxy, so the built-in names that hot
// loops use are bound as variables around the solution.
const PLAIN_GLOBAL = /** @type {any} */ (vm).constants?.DONT_CONTEXTIFY;
const BOUND_NAMES = `Array, BigInt, Float64Array, Infinity, Int32Array, JSON, Map, Math, NaN,
  Number, Object, Set, String, Uint8Array, isNaN, parseInt`.replace(/\s+/g, " ");
const SPARE_CONTEXTS = 100;
const USED_BY_LODASH = ["setTimeout", "clearTimeout"];
const COPIED_NODES = /** @type {const} */ (["GraphNode", "RandomListNode"]);

const setUp = new vm.Script(
  `(host) => (${buildEnvironment})(host, ${offerLazily}, ${offerLibraries})`,
);

function makeContext() {
  const context = vm.createContext(PLAIN_GLOBAL ?? {});
  const loan = new Loan();
  /** @type {import("./environment.cjs").Host} */
  const host = {
    file: FILE,
    folder: dirname(FILE),
    classes: { ArrayBuffer, Error, Uint8Array },
    lendGlobal: (name) => loan.global(name),
    loadModule: (name) =>
      isBuiltin(name) ? loan.module(name) : libraryScript(name)?.runInContext(context),
  };
  /** @type {ReturnType<typeof buildEnvironment>} */
  const environment = setUp.runInContext(context)(host);
  return { context, loan, ...environment };
}

/** @type {ReturnType<typeof makeContext>[]} */
const spareContexts = [];

/** @type {WeakMap<object, () => any>} Run again, one keeps the code that was optimised for it. */
const topLevels = new WeakMap();

/** @type {string[]} */
let nodeGlobals = [];

/**
 * Only the globals that the source mentions, since to offer them all would slow every case.
 * @param {string} source
 * @param {Signature} signature
 * @returns {import("./environment.cjs").Offers}
 */
function offersFor(source, signature) {
  const words = new Set([...(source.match(/\w+/g) ?? []), ...USED_BY_LODASH]);
  // A library's Trie must not stand in for the one that is asked for.
  if ("class" in signature) words.delete(signature.class);
  const types =
    "class" in signature ? [] : [signature.returns, ...signature.parameters.map((x) => x.type)];
  /** @param {string[]} names */
  const mentioned = (names) => names.filter((name) => words.has(name));
  const libraries = Object.entries(LIBRARY_GLOBALS).map(([key, names]) => [key, mentioned(names)]);
  return {
    ofNode: mentioned(nodeGlobals),
    ofLibraries: Object.fromEntries(libraries),
    namedNode: COPIED_NODES.find((type) => types.includes(type)),
  };
}

/**
 * The solution's top level becomes a function's body, so its declarations hide any global.
 * @param {string} source
 * @param {string} name
 */
function wrap(source, name) {
  const bindings = PLAIN_GLOBAL ? "" : `let { ${BOUND_NAMES} } = globalThis;`;
  /** @param {string} word */
  const ifDefined = (word) => `typeof ${word} === "function" ? ${word} : void 0`;
  const findings = [name, "Solution", "ListNode", "TreeNode", "Node", "_Node"].map(ifDefined);
  const text = `(function () { ${bindings} return function () {\n${source}\n;return [${findings}, globalThis.module]; }; })()`;
  return new vm.Script(text, { filename: FILE_NAME, lineOffset: -1 });
}

/**
 * @param {vm.Script} script
 * @param {Signature} signature
 * @param {InstanceType<typeof Calls>} calls
 * @param {ReturnType<typeof makeContext>} home
 */
function answer(script, signature, calls, { context, parse, providedNodes }) {
  const topLevel = topLevels.get(context) ?? script.runInContext(context);
  if (calls.stopwatch) topLevels.set(context, topLevel);
  const [declared, Solution, ListNode, TreeNode, Node, _Node, module] = topLevel() ?? [];
  const own = Object.values(providedNodes).includes(Node) ? _Node : Node;
  const ownNodes = { ListNode, TreeNode, GraphNode: own, RandomListNode: own };
  const defined = { declared, Solution, exports: module?.exports };
  return calls.make(signature, defined, { parse, providedNodes, ownNodes });
}

/**
 * @param {string} source
 * @param {Signature} signature
 * @param {InstanceType<typeof import("./tracing/source.cjs").TracedSource>} [traced]
 */
function serveFunction(source, signature, traced) {
  const script = wrap(
    traced?.code ?? source,
    "class" in signature ? signature.class : signature.name,
  );
  // The judge may be quicker than the first step of the warm-up.
  if (spareContexts.length === 0) warmUp();
  const offers = offersFor(source, signature);
  /** @type {InstanceType<typeof Calls> | undefined} */
  let calls;
  process.on("exit", (code) => calls?.number && channel.send("X", `${code & 255} ${calls.number}`));
  channel.send("R");
  /** @type {ReturnType<typeof makeContext> | undefined} */
  let fresh;
  /** @type {typeof fresh} */
  let warm;
  for (;;) {
    // Made before the input is read, while the judge is busy with the last answer.
    if (!fresh) {
      fresh = spareContexts.pop() ?? makeContext();
      fresh.offer(offers);
    }
    const { kind, payload } = channel.receive();
    /** @type {ReturnType<typeof makeContext>} */
    const home = (kind === "W" && warm) || fresh;
    if (home === fresh) fresh = undefined;
    warm = kind === "W" ? home : undefined;
    calls = new Calls(payload);
    if (kind !== "I") calls.stopwatch = new Stopwatch();
    traced?.start(home.context);
    /** @type {[string, string]} */
    let reply;
    try {
      reply = ["A", answer(script, signature, calls, home)];
      if (calls.stopwatch) reply[1] += `\n${calls.stopwatch.nanoseconds}`;
    } catch (error) {
      reply = describeFailure(error, source);
      traced?.fail(reply[1]);
      if (calls.number && reply[0] !== "M") reply[1] = `In call ${calls.number}:\n${reply[1]}`;
    }
    calls = undefined;
    const servesAgain = home.loan.end();
    channel.send(reply[0] === "A" && !servesAgain ? "Z" : reply[0], reply[1]);
  }
}

/** One step of the work that every solution needs. Returns whether there is more. */
function warmUp() {
  if (spareContexts.length === 0) {
    const home = makeContext();
    nodeGlobals = globalsToLend(home.context);
    const parameters = [{ name: "list", type: "int[]" }];
    const signature = { name: "echo", parameters, returns: "int[]" };
    home.offer(offersFor("console", signature));
    answer(wrap("const echo = (list) => list;", "echo"), signature, new Calls("9\n[1]"), home);
  }
  return spareContexts.push(makeContext()) < SPARE_CONTEXTS;
}

module.exports = { answer, makeContext, offersFor, serveFunction, warmUp, wrap };

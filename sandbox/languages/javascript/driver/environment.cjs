// The globals that a function-style solution finds. Built inside each context, from this
// function's text, so that no object outlives a case: it refers to nothing outside itself.

/**
 * What lies outside the context.
 * @typedef {object} Host
 * @property {string} file
 * @property {string[]} nodeGlobals
 * @property {Record<string, string[]>} libraryGlobals
 * @property {(name: string) => unknown} lendGlobal
 * @property {(name: string) => any} loadModule
 */

/**
 * Returns what the arguments are built with.
 * @param {Host} host
 * @param {typeof import("./lazy.cjs").offerLazily} offerLazily
 * @param {typeof import("./libraries.cjs").offerLibraries} offerLibraries
 */
function buildEnvironment(host, offerLazily, offerLibraries) {
  function ListNode(/** @type {any} */ val = 0, /** @type {any} */ next = null) {
    // @ts-expect-error Solutions extend and call these as plain constructor functions.
    Object.assign(this, { val, next });
  }
  function TreeNode(/** @type {any} */ val = 0, left = null, right = null) {
    // @ts-expect-error As above.
    Object.assign(this, { val, left, right });
  }

  const loaded = new Map();
  /** @param {string} name */
  function load(name) {
    if (!loaded.has(name)) loaded.set(name, host.loadModule(name));
    if (!loaded.get(name)) throw new Error(`Cannot find module '${name}'`);
    return loaded.get(name);
  }

  offerLazily(globalThis, host.nodeGlobals, host.lendGlobal);
  offerLibraries(host.libraryGlobals, offerLazily, load);
  // The copies that Node's own makes would not be instances of this context's Array or Map.
  offerLazily(globalThis, ["structuredClone"], () => {
    const { cloneDeepWith } = load("lodash");
    /** @param {any} part */
    const copyWhole = (part) =>
      ArrayBuffer.isView(part) ? /** @type {any} */ (part).slice?.() : undefined;
    return (/** @type {unknown} */ value) => cloneDeepWith(value, copyWhole);
  });

  const module = { exports: {} };
  Object.assign(globalThis, {
    ListNode,
    TreeNode,
    module,
    exports: module.exports,
    require: load,
    global: globalThis,
    __filename: host.file,
    __dirname: host.file.replace(/\/[^/]*$/, ""),
  });
  return { parse: JSON.parse, providedNodes: { ListNode, TreeNode } };
}

module.exports = { buildEnvironment };

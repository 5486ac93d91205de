// The globals that a function-style solution finds. Built inside each context, from this
// function's text, so that no object outlives a case: it refers to nothing outside itself.

/**
 * @typedef {object} Host
 * @property {(stream: 0 | 1, text: string) => void} write
 * @property {(...values: unknown[]) => string} format
 * @property {(name: string) => any} loadLibrary
 * @property {(name: string) => any} loadBuiltIn
 * @property {(status: unknown) => never} exit
 * @property {() => number} now
 */

/**
 * Returns the solution's `require`.
 * @param {Host} host
 */
function buildEnvironment(host) {
  function ListNode(/** @type {any} */ val = 0, /** @type {any} */ next = null) {
    // @ts-expect-error Solutions extend and call these as plain constructor functions.
    Object.assign(this, { val, next });
  }
  function TreeNode(/** @type {any} */ val = 0, left = null, right = null) {
    // @ts-expect-error As above.
    Object.assign(this, { val, left, right });
  }
  /** @type {(stream: 0 | 1) => (...values: unknown[]) => void} */
  const printer =
    (stream) =>
    (...values) =>
      host.write(stream, `${host.format(...values)}\n`);
  /** @param {0 | 1} stream */
  const writer = (stream) => ({
    write: (/** @type {unknown} */ text) => host.write(stream, String(text)),
  });
  const [log, error, ignore] = [printer(0), printer(1), () => {}];

  const loaded = new Map();
  /** @param {string} name */
  function load(name) {
    if (!loaded.has(name)) loaded.set(name, host.loadLibrary(name) ?? copyOfBuiltIn(name));
    return loaded.get(name);
  }
  /** @param {string} name */
  function copyOfBuiltIn(name) {
    const original = host.loadBuiltIn(name);
    if (!original) throw new Error(`Cannot find module '${name}'`);
    return Object.assign(typeof original === "function" ? original.bind() : {}, original);
  }

  const module = { exports: {} };
  Object.assign(console, { log, info: log, debug: log, dir: log, table: log, error, warn: error });
  Object.assign(globalThis, {
    ListNode,
    TreeNode,
    module,
    exports: module.exports,
    require: load,
    global: globalThis,
    performance: { now: () => host.now() },
    process: {
      argv: [],
      env: {},
      stdout: writer(0),
      stderr: writer(1),
      on: ignore,
      exit: (/** @type {unknown} */ status) => host.exit(status),
    },
  });
  return load;
}

module.exports = { buildEnvironment };

// Lends Node's own globals and modules, which belong to the process, to one case's context.

const { Console } = require("node:console");
const { EventEmitter } = require("node:events");
const vm = require("node:vm");
const { offerLazily } = require("./lazy.cjs");
const { LIBRARY_GLOBALS } = require("./libraries.cjs");
const { PrintStream } = require("./prints.cjs");

// These keep no state but their own properties. After a case that uses another, a process is spent.
const STATELESS = new Set(
  `assert assert/strict buffer crypto events os path perf_hooks querystring string_decoder timers
  url util util/types`.split(/\s+/),
);

const notLent = new Set([
  ...vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"),
  ...Object.values(LIBRARY_GLOBALS).flat(),
  "global",
]);
/** The globals that Node has and a new context lacks, and `console`, which there prints nothing. */
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis).filter(
  (name) => name === "console" || !notLent.has(name),
);

/** @param {any} value */
function stateOf(value) {
  return [value, value.prototype ?? {}].flatMap((holder) =>
    Reflect.ownKeys(holder).flatMap((key) => {
      const property = Object.getOwnPropertyDescriptor(holder, key);
      return [key, property?.get ?? property?.value];
    }),
  );
}

/** @type {Map<object, unknown[]>} */
const firstStates = new Map();

/** @param {object} value */
function hasChanged(value) {
  const [first = [], last] = [firstStates.get(value), stateOf(value)];
  return first.length !== last.length || first.some((each, at) => !Object.is(each, last[at]));
}

/** What one case has borrowed. */
class Loan {
  #stdout = new PrintStream(1);
  #stderr = new PrintStream(2);
  /** @type {Set<object>} */
  #shared = new Set();
  #hasStatefulModule = false;
  /** @type {Console | undefined} */
  #console;
  /** @type {NodeJS.Process | undefined} */
  #process;

  /** @param {string} name */
  global(name) {
    if (name === "console") this.#console ??= this.#makeConsole();
    if (name === "process") this.#process ??= this.#makeProcess();
    const own = { console: this.#console, process: this.#process }[name];
    return own ?? this.#share(Reflect.get(globalThis, name));
  }

  /** @param {string} name */
  module(name) {
    const bare = name.replace(/^node:/, "");
    if (bare === "console" || bare === "process") return this.global(bare);
    const module = require(name);
    if (STATELESS.has(bare)) return this.#share(module);
    this.#hasStatefulModule = true;
    return module;
  }

  /** Writes out the case's prints, and returns whether the process can serve another case. */
  end() {
    this.#stdout.flush();
    this.#stderr.flush();
    return !this.#hasStatefulModule && ![...this.#shared].some(hasChanged);
  }

  /** @param {any} value */
  #share(value) {
    if (Object(value) === value) {
      if (!firstStates.has(value)) firstStates.set(value, stateOf(value));
      this.#shared.add(value);
    }
    return value;
  }

  #makeConsole() {
    const streams = /** @type {any} */ ({ stdout: this.#stdout, stderr: this.#stderr });
    return Object.assign(new Console({ ...streams, ignoreErrors: false, colorMode: false }), {
      Console,
    });
  }

  /** The real one, with streams, listeners and settings of the case's own. */
  #makeProcess() {
    const own = Object.create(process);
    Reflect.apply(EventEmitter, own, []);
    const makers = {
      argv: () => [...process.argv],
      env: () => ({ ...process.env }),
      exitCode: () => undefined,
      stdin: () => Object.assign(require("node:stream").Readable.from([]), { fd: 0 }),
      stdout: () => this.#stdout.asWritable(),
      stderr: () => this.#stderr.asWritable(),
    };
    offerLazily(own, Object.keys(makers), (name) => Reflect.get(makers, name)());
    return own;
  }
}

module.exports = { Loan, NODE_GLOBALS };

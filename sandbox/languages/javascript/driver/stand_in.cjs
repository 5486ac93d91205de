// Runs a stdin program inside this process, with stand-ins for its streams, so it can run again.

const { Console } = require("node:console");
const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");
const { setImmediate: nextTurn } = require("node:timers/promises");
const { format } = require("node:util");
const vm = require("node:vm");
const { FILE, FILE_NAME, TooLargeError } = require("./errors.cjs");

const STDIN = new Set([0, "/dev/stdin"]);
const STDOUT = new Set([1, "/dev/stdout"]);
// A program has ended once it has written nothing for so many turns of the event loop.
const QUIET_TURNS = 2;
const EXITED = Symbol("exited");
const SILENT_CONSOLE = Object.fromEntries(Object.keys(Console.prototype).map((x) => [x, () => {}]));

/** One run's streams, and what it has written to them. */
class Surroundings {
  output = "";
  hasEnded = false;
  /** @type {unknown[]} */
  errors = [];

  /**
   * @param {string} input
   * @param {number} mostBytes
   */
  constructor(input, mostBytes) {
    this.unread = Buffer.from(input);
    this.mostBytes = mostBytes;
  }

  /** @param {string | Uint8Array} chunk */
  write(chunk) {
    if (!this.hasEnded) this.output += typeof chunk === "string" ? chunk : Buffer.from(chunk);
    if (this.output.length > this.mostBytes) throw new TooLargeError();
    return Buffer.byteLength(chunk);
  }

  /** @param {number} most */
  read(most = Infinity) {
    const chunk = this.unread.subarray(0, most);
    this.unread = this.unread.subarray(chunk.length);
    return chunk;
  }

  /** @param {unknown} error */
  fail(error) {
    if (!this.hasEnded) this.errors.push(error);
    this.hasEnded = true;
  }

  /** The names that the program is given. */
  scope() {
    const [ownProcess, ownFiles] = [this.#process(), this.#files()];
    const log = (/** @type {unknown[]} */ ...values) => this.write(`${format(...values)}\n`);
    const console = { ...SILENT_CONSOLE, log, info: log };
    const modules = new Map(Object.entries({ process: ownProcess, fs: ownFiles, console }));
    const module = { exports: {} };
    const load = (/** @type {string} */ name) =>
      modules.get(name.replace(/^node:/, "")) ?? require(name);
    return {
      process: ownProcess,
      console,
      require: Object.assign(load, { main: module }),
      module,
      exports: module.exports,
      __filename: FILE,
    };
  }

  #process() {
    const own = Object.create(process);
    Reflect.apply(EventEmitter, own, []);
    const stdin = new Readable({
      read: () => stdin.push(this.unread.length > 0 ? this.read() : null),
    });
    const sink = () => new Writable({ write: (_, __, done) => done() });
    const write = (/** @type {string} */ chunk) => this.write(chunk) >= 0;
    const exit = (status = 0) => {
      if (status) this.fail(new Error(`status ${status}`));
      this.hasEnded = true;
      throw EXITED;
    };
    return Object.defineProperties(own, {
      stdin: { value: Object.assign(stdin, { fd: 0 }) },
      stdout: { value: Object.assign(sink(), { fd: 1, write }) },
      stderr: { value: Object.assign(sink(), { fd: 2 }) },
      exit: { value: exit },
    });
  }

  #files() {
    /** @type {Record<string, (file: any, ...rest: any[]) => unknown>} */
    const own = {
      readFileSync: (file, options) => {
        if (!STDIN.has(file)) return fs.readFileSync(file, options);
        const encoding = options?.encoding ?? options;
        return typeof encoding === "string" ? this.read().toString() : this.read();
      },
      readSync: (_, buffer, offset = 0, length = buffer.length) =>
        this.read(length).copy(buffer, offset),
      writeSync: (file, chunk) => (STDOUT.has(file) ? this.write(chunk) : chunk.length),
      writeFileSync: (file, chunk) => STDOUT.has(file) && this.write(chunk),
    };
    return Object.setPrototypeOf(own, fs);
  }
}

/** @type {Surroundings | undefined} */
let current;

/**
 * @param {string} source
 * @param {Record<string, Function>} globals
 * @returns {(input: string, mostBytes: number) => Promise<string>}
 */
function compileScript(source, globals) {
  if (!current) {
    Object.assign(globalThis, globals);
    process.on("uncaughtException", (error) => current?.fail(error));
    current = new Surroundings("", 0);
  }
  const names = Object.keys(current.scope());
  // In a function of its own, the program may declare those names again.
  const text = `(function () {${source}\n}).call(exports)`;
  const program = vm.compileFunction(text, names, { filename: FILE_NAME });
  return async (input, mostBytes) => {
    const run = new Surroundings(input, mostBytes);
    const scope = run.scope();
    current = run;
    try {
      program(...Object.values(scope));
    } catch (error) {
      run.fail(error);
    }
    for (let quiet = 0; quiet < QUIET_TURNS; ) {
      const written = run.output.length;
      await nextTurn();
      quiet = run.output.length === written ? quiet + 1 : 0;
    }
    if (run.errors.length > 0) throw run.errors[0];
    scope.process.emit("exit", 0);
    return run.output;
  };
}

module.exports = { SILENT_CONSOLE, compileScript };

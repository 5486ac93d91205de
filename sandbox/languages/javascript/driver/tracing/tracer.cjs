// What an instrumented source calls as it runs: it keeps the stack of calls, and takes the steps.

const { fieldsOf, isInstance, isPlain } = require("./inspecting.cjs");
const { Recorder } = require("./recorder.cjs");

/** @typedef {import("./instrumenting.cjs").Site} Site */

// The driver builds and reads arguments through the solution's own classes of these names.
const NODE_CLASSES = ["ListNode", "TreeNode", "Node", "_Node"];

class Call {
  /** @type {Call | undefined} */
  caller;
  depth = 1;
  siteNumber = -1;
  /** @type {(index: number) => unknown} */
  read = () => undefined;
  #isPaused = true;
  #tracer;

  /**
   * @param {Tracer} tracer
   * @param {string} name
   * @param {boolean} isMuted Then it takes no steps, though it can still fail.
   */
  constructor(tracer, name, isMuted) {
    this.#tracer = tracer;
    this.name = name;
    this.isMuted = isMuted;
    this.number = ++tracer.callCount;
    this.resume(undefined);
  }

  get place() {
    const line = this.#tracer.sites[this.siteNumber]?.line ?? 1;
    return { function: this.name, line, frame: this.number };
  }

  /** @type {(siteNumber: number, read: Call["read"]) => void} */
  at(siteNumber, read) {
    const before = this.siteNumber;
    this.#move(siteNumber, read);
    if (this.isMuted) return;
    const { sites } = this.#tracer;
    const { line, repeats, notAfter } = /** @type {Site} */ (sites[siteNumber]);
    const isStep = repeats ? before !== notAfter : line !== sites[before]?.line;
    if (isStep) this.#tracer.record(this, "line");
  }

  /** @type {(siteNumber: number, read: Call["read"]) => void} */
  end(siteNumber, read) {
    this.#move(siteNumber, read);
    this.leave(undefined);
  }

  /** @param {unknown} value */
  leave(value) {
    if (!this.isMuted) {
      const result = this === this.#tracer.topLevel ? "" : this.#tracer.recorder.text(value);
      this.#tracer.record(this, "return", result);
    }
    this.#tracer.current = this.caller;
    return value;
  }

  /** At a `yield`. */
  hand(/** @type {unknown} */ value) {
    return this.pause(this.leave(value));
  }

  /** @param {unknown} value */
  pause(value) {
    this.#isPaused = true;
    this.#tracer.current = this.caller;
    return value;
  }

  /** @param {unknown} value */
  resume(value) {
    const { current } = this.#tracer;
    if (this.#isPaused && current !== this) {
      this.caller = current;
      this.depth = (current?.depth ?? 0) + 1;
    }
    this.#isPaused = false;
    this.#tracer.current = this;
    return value;
  }

  /** For a `finally`, after which a return or an error goes on from where it was. */
  hold() {
    const [{ current }, { siteNumber, read }] = [this.#tracer, this];
    return () => {
      this.#move(siteNumber, read);
      this.#tracer.current = current;
    };
  }

  /** @type {(siteNumber: number, read: Call["read"]) => void} */
  #move(siteNumber, read) {
    // Calls that an error ended never said so. They are left behind here.
    this.resume(undefined);
    this.siteNumber = siteNumber;
    this.read = read;
  }
}

/** Of one case. */
class Tracer {
  /** @type {Call | undefined} */
  current;
  /** @type {Call | undefined} */
  topLevel;
  callCount = 0;
  #isRecording = false;
  #settings;
  #signature;

  /**
   * @param {Site[]} sites
   * @param {import("./recorder.cjs").Settings} settings
   * @param {import("../calls.cjs").Signature | null} signature
   */
  constructor(sites, settings, signature) {
    this.sites = sites;
    this.recorder = new Recorder(settings);
    this.#settings = settings;
    this.#signature = signature;
  }

  /** Beside a function or a class it only prepares, and a table could use up every step. */
  enterTopLevel() {
    this.topLevel = new Call(this, "top level", Boolean(this.#signature));
    return this.topLevel;
  }

  /** @type {(name: string, owner: string) => Call} `owner` is its class's name, or else its own. */
  enter(name, owner) {
    const signature = this.#signature;
    const isAskedFor = !signature || ("class" in signature && signature.class === owner);
    const isMuted = this.current?.isMuted ?? (!isAskedFor && NODE_CLASSES.includes(owner));
    return new Call(this, name, isMuted);
  }

  /** @param {string} description Of an error that nothing caught. Its first line names it. */
  fail(description) {
    if (this.current && description) this.record(this.current, "error", description.split("\n")[0]);
  }

  /** @type {(call: Call, event: string, result?: string) => void} */
  record(call, event, result) {
    // A stdin program shares the built-in classes with this code, and may have changed them.
    if (this.#isRecording) return;
    this.#isRecording = true;
    const callers = [];
    for (let x = call.caller; x && callers.length < this.#settings.callers; x = x.caller) {
      callers.push(x.place);
    }
    const step = { ...call.place, event, depth: call.depth, callers, result };
    try {
      this.recorder.record(step, this.#variables(call));
    } finally {
      this.#isRecording = false;
    }
  }

  /** @param {Call} call */
  #variables(call) {
    /** @type {[string, unknown][]} */
    const found = [];
    this.sites[call.siteNumber]?.variables.forEach(({ name, isAhead }, index) => {
      /** @type {any} */
      let value;
      try {
        value = call.read(index);
      } catch {
        return; // It is not initialised yet.
      }
      if (name !== "this") {
        if (value !== undefined || !isAhead) found.push([name, value]);
      } else if (isInstance(value) || isPlain(value)) {
        for (const [key, held] of fieldsOf(value).items) found.push([`this.${key}`, held]);
      }
    });
    return found.filter(([, value]) => typeof value !== "function");
  }
}

module.exports = { Tracer };

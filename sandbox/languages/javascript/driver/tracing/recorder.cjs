// Writes steps to stdout, as `sandbox.execution.tracing.records` reads them, up to the limits.

const { writeAll } = require("../channel.cjs");
const { Shapes } = require("./shapes.cjs");
const { textOf } = require("./texts.cjs");

/**
 * @typedef {"steps" | "bytes" | "drawing_bytes" | "callers" | "variables" | "items" | "rows"
 *   | "nodes" | "value_characters" | "item_characters"} Limit
 * @typedef {Record<Limit, number> & { mark: string }} Settings
 */

class Recorder {
  /** @type {Map<string, number>} */
  #positions = new Map();
  #settings;
  #left;
  #shapes;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
    this.#left = { ...settings };
    this.#shapes = new Shapes(settings);
  }

  /** @param {unknown} value */
  text(value) {
    return textOf(value, this.#settings.value_characters);
  }

  /**
   * @param {object} step
   * @param {[string, unknown][]} variables
   */
  record(step, variables) {
    if (this.#left.steps-- === 0) this.stop("steps");
    if (this.#left.bytes < 0 || this.#left.drawing_bytes < 0) this.stop("size");
    const [locals, drawn] = [Object.create(null), Object.create(null)];
    for (const [name, value] of variables.slice(0, this.#settings.variables)) {
      locals[name] = this.text(value);
      const shape = this.#shapes.shapeOf(value);
      if (shape) drawn[name] = this.#positionOf(JSON.stringify(shape));
    }
    this.#write("S", JSON.stringify({ ...step, locals, drawn }));
  }

  /**
   * Ends the process, as the rest of this run is of use to nobody.
   * @param {string} reason
   */
  stop(reason) {
    this.#write("C", JSON.stringify(reason));
    process.removeAllListeners("exit");
    process.exit(0);
  }

  /** @param {string} shape */
  #positionOf(shape) {
    this.#left.drawing_bytes -= shape.length;
    if (!this.#positions.has(shape)) {
      this.#write("D", shape);
      this.#positions.set(shape, this.#positions.size);
    }
    return this.#positions.get(shape);
  }

  /** @type {(letter: string, content: string) => void} */
  #write(letter, content) {
    this.#left.bytes -= content.length;
    writeAll(1, `${this.#settings.mark}${letter}${content}\n`);
  }
}

module.exports = { Recorder };

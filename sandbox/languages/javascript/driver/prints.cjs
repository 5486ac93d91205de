// A function's debug prints. The first are written at once, in case it never returns.

const { isUint8Array } = require("node:util").types;
const { writeAll } = require("./channel.cjs");

const SHOWN_CHARACTERS = 16 * 1024;

class PrintStream {
  #total = 0;
  #waiting = "";
  #descriptor;

  /** @param {number} descriptor */
  constructor(descriptor) {
    this.#descriptor = descriptor;
  }

  /** @param {string} text */
  write(text) {
    this.#waiting += text;
    if (this.#total <= SHOWN_CHARACTERS || this.#waiting.length > SHOWN_CHARACTERS) this.flush();
  }

  /** In object mode, so that a debug print of a number does no harm. */
  asWritable() {
    const { Writable } = require("node:stream");
    const stream = new Writable({
      objectMode: true,
      write: (chunk, _, done) => {
        this.write(String(isUint8Array(chunk) ? Buffer.from(chunk) : chunk));
        done();
      },
    });
    return Object.assign(stream, { fd: this.#descriptor });
  }

  flush() {
    writeAll(this.#descriptor, this.#waiting);
    this.#total += this.#waiting.length;
    this.#waiting = "";
  }
}

module.exports = { PrintStream };

// A function's debug prints. The first are written at once, in case it never returns.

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

  flush() {
    writeAll(this.#descriptor, this.#waiting);
    this.#total += this.#waiting.length;
    this.#waiting = "";
  }
}

module.exports = { PrintStream };

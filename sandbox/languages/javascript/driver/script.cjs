// Runs a program that reads stdin, as Node's main module. It has this process to itself.

const Module = require("node:module");
const channel = require("./channel.cjs");
const { describeFailure } = require("./errors.cjs");

/** @param {string} source */
function runScript(source) {
  // Otherwise output that the pipe cannot take at once piles up in memory, or is lost on exit.
  for (const stream of [process.stdout, process.stderr]) {
    /** @type {any} */ (stream)._handle.setBlocking(true);
  }
  process.on("uncaughtExceptionMonitor", (error) => {
    if (process.listenerCount("uncaughtException") > 0) return;
    channel.send(...describeFailure(error, source));
    channel.receive();
  });
  channel.send("R");
  channel.receive();
  Module.runMain();
}

module.exports = { runScript };

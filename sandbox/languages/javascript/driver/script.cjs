// Runs a program that reads stdin. It has this process to itself.

const vm = require("node:vm");
const channel = require("./channel.cjs");
const { FILE_NAME, describeFailure } = require("./errors.cjs");
const { GLOBALS, libraryScript, offerLibraries } = require("./libraries.cjs");

/** @param {string} source */
function runScript(source) {
  const loaded = new Map();
  /** @param {string} name */
  const load = (name) => {
    if (!loaded.has(name)) loaded.set(name, libraryScript(name)?.runInThisContext());
    return loaded.get(name) ?? require(name);
  };
  const main = { exports: {} };
  Object.assign(globalThis, { require: Object.assign(load, { main }), module: main });
  Object.assign(globalThis, { exports: main.exports, __filename: FILE_NAME, __dirname: "." });
  offerLibraries(load, GLOBALS);
  // Otherwise output that the pipe cannot take at once piles up in memory, or is lost on exit.
  for (const stream of [process.stdout, process.stderr]) {
    /** @type {any} */ (stream)._handle.setBlocking(true);
  }
  process.on("uncaughtException", (error) => {
    channel.send(...describeFailure(error, source));
    channel.receive();
  });
  const program = vm.compileFunction(source, [], { filename: FILE_NAME });
  channel.send("R");
  channel.receive();
  program();
}

module.exports = { runScript };

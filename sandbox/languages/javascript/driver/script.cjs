// Runs a program that reads stdin. It has this process to itself.

const fs = require("node:fs");
const vm = require("node:vm");
const channel = require("./channel.cjs");
const { FILE_NAME, describeFailure } = require("./errors.cjs");
const { GLOBALS, libraryScript, offerLibraries } = require("./libraries.cjs");

/** The sandbox has no /dev/stdin, since that is a link into /proc. */
function provideStandardDevices() {
  const devices = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
  const { openSync, readFileSync, writeFileSync, createReadStream } = /** @type {any} */ (fs);
  /** @param {any} path */
  const resolve = (path) => (devices.includes(path) ? devices.indexOf(path) : path);
  /** @type {Record<string, (path: any, ...rest: unknown[]) => unknown>} */
  const replacements = {
    openSync: (path, ...rest) => (devices.includes(path) ? resolve(path) : openSync(path, ...rest)),
    readFileSync: (path, ...rest) => readFileSync(resolve(path), ...rest),
    writeFileSync: (path, ...rest) => writeFileSync(resolve(path), ...rest),
    createReadStream: (path, ...rest) =>
      resolve(path) === 0 ? process.stdin : createReadStream(path, ...rest),
  };
  Object.assign(fs, replacements);
}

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
  provideStandardDevices();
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

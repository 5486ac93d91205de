// Checks the solution's syntax, then serves its cases.

const { writeFileSync } = require("node:fs");
const vm = require("node:vm");
const channel = require("./channel.cjs");
const { FILE, FILE_NAME, describeSyntaxError } = require("./errors.cjs");
const { serveFunction, warmUp } = require("./function.cjs");
const { runScript } = require("./script.cjs");

// Node runs a main module as a function with these parameters.
const MODULE_SCOPE = ["exports", "require", "module", "__filename", "__dirname"];

/** @param {string} image */
function load(image) {
  const request = JSON.parse(image);
  if (request === "variants") {
    require("./variants.cjs").serveVariants();
    return;
  }
  const source = request.source.replace(/^#!/, "//");
  try {
    vm.compileFunction(source, request.signature ? [] : MODULE_SCOPE, { filename: FILE_NAME });
  } catch (error) {
    channel.send("C", describeSyntaxError(/** @type {Error} */ (error)));
    return;
  }
  writeFileSync(FILE, source);
  process.argv[1] = FILE;
  const { signature, tracing } = request;
  const traced =
    tracing && new (require("./tracing/source.cjs").TracedSource)(source, signature, tracing);
  if (signature) serveFunction(source, signature, traced);
  else runScript(source, traced);
}

channel.send("R");
channel.receiveWhile(warmUp, load);

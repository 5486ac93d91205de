// Checks the solution's syntax, then serves its cases.

const vm = require("node:vm");
const channel = require("./channel.cjs");
const { FILE_NAME, describeSyntaxError } = require("./errors.cjs");
const { serveFunction, warmUp } = require("./function.cjs");
const { runScript } = require("./script.cjs");

/** @param {string} image */
function load(image) {
  const request = JSON.parse(image);
  const source = request.source.replace(/^#!/, "//");
  try {
    vm.compileFunction(source, [], { filename: FILE_NAME });
  } catch (error) {
    channel.send("C", describeSyntaxError(/** @type {Error} */ (error)));
    return;
  }
  if (request.signature) serveFunction(source, request.signature);
  else runScript(source);
}

channel.send("R");
channel.receiveWhile(warmUp, load);

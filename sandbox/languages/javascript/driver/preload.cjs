// Node loads this first in every thread, so that a stdin program's workers have the libraries too.

const { LIBRARY_GLOBALS, offerLibraries } = require("./libraries.cjs");
const { offerLazily } = require("./lazy.cjs");

offerLibraries(LIBRARY_GLOBALS, offerLazily, require);

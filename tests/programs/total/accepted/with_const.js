#!/usr/bin/env node
"use strict";
const assert = require("assert");
const total = (numbers) => structuredClone(numbers).reduce((sum, number) => sum + number, 0);

assert.strictEqual(total([1]), 1);
if (require.main === module) process.exit(1);
module.exports = { total }; // The last line is a comment.

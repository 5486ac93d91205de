// The bundled libraries, each compiled once and run anew wherever it is asked for.

const fs = require("node:fs");
const vm = require("node:vm");

/** The names that each library offers with no `require`. */
const LIBRARY_GLOBALS = {
  lodash: ["_"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/binary-search-tree": [
    "BinarySearchTree",
    "BinarySearchTreeNode",
    "AvlTree",
    "AvlTreeNode",
  ],
  "@datastructures-js/graph": ["Graph", "DirectedGraph"],
  "@datastructures-js/linked-list": [
    "LinkedList",
    "LinkedListNode",
    "DoublyLinkedList",
    "DoublyLinkedListNode",
  ],
  "@datastructures-js/set": ["EnhancedSet"],
  "@datastructures-js/trie": ["Trie", "TrieNode"],
};

/** @type {Map<string, vm.Script>} */
const scripts = new Map();

/**
 * A script whose value is the library's exports, or undefined if there is no such library.
 * @param {string} name
 */
function libraryScript(name) {
  if (!scripts.has(name) && Object.hasOwn(LIBRARY_GLOBALS, name)) {
    const file = `${__dirname}/libraries/${name}.js`;
    if (!fs.existsSync(file)) return undefined;
    const body = fs.readFileSync(file, "utf8");
    const text = `(function (module) { var exports = module.exports; ${body}\n;return module.exports; })({ exports: {} })`;
    scripts.set(name, new vm.Script(text, { filename: name }));
  }
  return scripts.get(name);
}

/**
 * This text is also run inside each context, so it refers to nothing outside itself.
 * @param {Record<string, string[]>} globals
 * @param {typeof import("./lazy.cjs").offerLazily} offerLazily
 * @param {(name: string) => any} load
 */
function offerLibraries(globals, offerLazily, load) {
  for (const [library, names] of Object.entries(globals)) {
    offerLazily(globalThis, names, (name) => (name === "_" ? load(library) : load(library)[name]));
  }
}

module.exports = { LIBRARY_GLOBALS, libraryScript, offerLibraries };

// The bundled libraries, each compiled once and run anew wherever it is asked for.

const fs = require("node:fs");
const vm = require("node:vm");

/** The names that each library offers with no `require`. */
const GLOBALS = {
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
  if (!scripts.has(name) && (name === "lodash" || Object.hasOwn(GLOBALS, name))) {
    const file = `${__dirname}/libraries/${name}.js`;
    if (!fs.existsSync(file)) return undefined;
    const body = fs.readFileSync(file, "utf8");
    const text = `(function (module) { var exports = module.exports; ${body}\n;return module.exports; })({ exports: {} })`;
    scripts.set(name, new vm.Script(text, { filename: name }));
  }
  return scripts.get(name);
}

/**
 * Defines the libraries' globals, which load on first use and give way to the solution's own.
 * Its text is also run inside each context, so it refers to nothing outside itself.
 * @param {(name: string) => any} load
 * @param {Record<string, string[]>} globals
 */
function offerLibraries(load, globals) {
  /** @type {(name: string, get: () => unknown) => void} */
  const offer = (name, get) => {
    /** @param {unknown} value */
    const set = (value) => {
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
      return value;
    };
    // Cleared first, since lodash looks at `_` as it loads.
    const getOnce = () => set(undefined) ?? set(get());
    Object.defineProperty(globalThis, name, { get: getOnce, set, configurable: true });
  };
  offer("_", () => load("lodash"));
  if (!("structuredClone" in globalThis)) offer("structuredClone", () => load("lodash").cloneDeep);
  for (const [library, names] of Object.entries(globals)) {
    for (const name of names) offer(name, () => load(library)[name]);
  }
}

module.exports = { GLOBALS, libraryScript, offerLibraries };

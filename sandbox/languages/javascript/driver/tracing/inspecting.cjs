// Looks into values without running any of the solution's code, or using up an iterator.
// So a property is only ever read from its descriptor, and a proxy is never touched.

const { types } = require("node:util");

const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const MOST_FIELDS = 100;
const MOST_COUNTED = 2000;
const PROVIDED_NODES = ["ListNode", "TreeNode", "GraphNode", "RandomListNode"];

/** @typedef {{ items: unknown[], count: number }} Items The first of them, and how many in all. */

/** Stand for what has no value that can be read. */
const [ACCESSOR, HOLE] = [Symbol("<getter>"), Symbol("<empty>")];

/** @type {Set<string>} */
const ownClasses = new Set(PROVIDED_NODES);

/** @param {unknown} value */
const isReadable = (value) => typeof value === "object" && value !== null && !types.isProxy(value);

/** @type {(holder: any, key: PropertyKey) => any} */
function field(holder, key) {
  if (Object(holder) !== holder || types.isProxy(holder)) return HOLE;
  const descriptor = getOwnPropertyDescriptor(holder, key);
  if (!descriptor) return HOLE;
  return Object.hasOwn(descriptor, "value") ? descriptor.value : ACCESSOR;
}

/** @type {WeakMap<object, string[]>} */
const lineages = new WeakMap();

/**
 * The names of its classes, nearest first. A plain object has none.
 * @param {object} value
 * @returns {string[]}
 */
function lineageOf(value) {
  const first = getPrototypeOf(value);
  const names = lineages.get(first) ?? [];
  if (!first || lineages.has(first)) return names;
  for (let each = first; isReadable(each) && names.length < 20; each = getPrototypeOf(each)) {
    const name = field(field(each, "constructor"), "name");
    if (typeof name === "string" && name !== "Object") names.push(name);
  }
  lineages.set(first, names);
  return names;
}

/** @param {any} value */
const isPlain = (value) =>
  isReadable(value) && lineageOf(value).length === 0 && field(value, "globalThis") === HOLE;

/** Whether it is an instance of a node class or of one of the solution's, shown by its fields. */
const isInstance = (/** @type {any} */ value) =>
  isReadable(value) && lineageOf(value).length > 0 && lineageOf(value).every(isOwnClass);

/** @param {string} name */
const isOwnClass = (name) => ownClasses.has(name);

/** @type {WeakMap<object, string[]>} Of objects whose keys take too long to list at each step. */
const firstKeys = new WeakMap();

/**
 * Past `MOST_COUNTED` fields, the count is Infinity.
 * @param {object} value
 * @returns {{ items: [string, unknown][], count: number }}
 */
function fieldsOf(value) {
  let [first, count] = [firstKeys.get(value), Infinity];
  if (!first?.every((name) => Object.hasOwn(value, name))) {
    const names = keys(value);
    first = names.slice(0, MOST_FIELDS);
    firstKeys.delete(value);
    if (names.length > MOST_COUNTED) firstKeys.set(value, first);
    else count = names.length;
  }
  return { items: first.map((name) => [name, field(value, name)]), count };
}

/** @type {(holder: object, name: string) => Function} */
const getter = (holder, name) => /** @type {any} */ (getOwnPropertyDescriptor(holder, name)).get;
const typedLength = getter(getPrototypeOf(Int8Array.prototype), "length");
const COLLECTIONS = /** @type {const} */ ([
  [types.isMap, Map.prototype.entries, getter(Map.prototype, "size")],
  [types.isSet, Set.prototype.values, getter(Set.prototype, "size")],
]);

/**
 * A set's members, or a map's pairs.
 * @type {(value: unknown, most: number) => Items | undefined}
 */
function entriesOf(value, most) {
  const [, iterate, size] = COLLECTIONS.find(([is]) => is(value)) ?? [];
  if (!iterate || !size) return undefined;
  const items = [];
  for (const item of Reflect.apply(iterate, value, [])) if (items.push(item) >= most) break;
  return { items, count: size.call(value) };
}

/** @type {(array: any, most: number, start?: any, isReversed?: boolean) => Items} */
function slice(array, most, start = 0, isReversed = false) {
  const length = types.isTypedArray(array) ? typedLength.call(array) : field(array, "length");
  const isWhole = typeof length === "number" && typeof start === "number";
  const [count, items] = [isWhole ? Math.max(0, length - start) : 0, []];
  for (let index = 0; index < Math.min(count, most); index++) {
    /** @type {unknown[]} */ (items).push(
      field(array, isReversed ? length - 1 - index : start + index),
    );
  }
  return { items, count };
}

/** @type {(owner: object, items: unknown[]) => Items} */
function counted(owner, items) {
  const count = field(owner, "_count");
  return { items, count: Math.max(items.length, Number.isInteger(count) ? count : 0) };
}

/** @type {(list: object, most: number) => Items} */
function ofLinkedList(list, most) {
  const items = [];
  let node = field(list, "_head");
  for (; isReadable(node) && items.length < most; node = field(node, "_next")) {
    items.push(field(node, "_value"));
  }
  return counted(list, items);
}

/**
 * Where the bundled libraries' classes keep their items. A heap's are in its array's order.
 * @type {Record<string, (value: object, most: number) => Items>}
 */
const LIBRARY_ITEMS = {
  Stack: (stack, most) => slice(field(stack, "_elements"), most),
  Queue: (queue, most) => slice(field(queue, "_elements"), most, field(queue, "_offset")),
  Heap: (heap, most) => slice(field(heap, "_nodes"), most),
  PriorityQueue: (queue, most) => slice(field(field(queue, "_heap"), "_nodes"), most),
  Deque(deque, most) {
    const front = slice(field(deque, "_frontElements"), most, field(deque, "_frontOffset"), true);
    const room = most - front.items.length;
    const back = slice(field(deque, "_backElements"), room, field(deque, "_backOffset"));
    return { items: [...front.items, ...back.items], count: front.count + back.count };
  },
  LinkedList: ofLinkedList,
  DoublyLinkedList: ofLinkedList,
  BinarySearchTree(tree, most) {
    const [items, above] = /** @type {[unknown[], object[]]} */ ([[], []]);
    let node = field(tree, "_root");
    while (items.length < most && above.length < 10_000 && (isReadable(node) || above.length)) {
      if (isReadable(node)) {
        above.push(node);
        node = field(node, "_left");
      } else {
        const next = above.pop();
        items.push(field(next, "_value"));
        node = field(next, "_right");
      }
    }
    return counted(tree, items);
  },
};

/**
 * Its items, if it keeps them in an order.
 * @type {(value: any, most: number) => Items | undefined}
 */
function sequenceOf(value, most) {
  if (!isReadable(value)) return undefined;
  if (Array.isArray(value) || types.isTypedArray(value)) return slice(value, most);
  const name = lineageOf(value).find((x) => Object.hasOwn(LIBRARY_ITEMS, x) && !isOwnClass(x));
  return name ? LIBRARY_ITEMS[name]?.(value, most) : undefined;
}

module.exports = {
  ACCESSOR,
  HOLE,
  entriesOf,
  field,
  fieldsOf,
  isInstance,
  isPlain,
  isReadable,
  lineageOf,
  ownClasses,
  sequenceOf,
};

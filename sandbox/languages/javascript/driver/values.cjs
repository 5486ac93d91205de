// Between the judge's JSON and JavaScript's values.

class BadValueError extends Error {}

const BITS = [0, 1, 0n, 1n];

/** @param {string} type */
function elementOf(type) {
  return type.endsWith("[]") ? type.slice(0, -2) : type.slice(5, -1);
}

/**
 * What belongs to the solution's context: its JSON.parse, the node classes that it is given, and
 * whatever it calls by their names.
 * @typedef {{ ListNode: any, TreeNode: any }} NodeClasses
 * @typedef {{ parse: typeof JSON.parse, providedNodes: NodeClasses, ownNodes: NodeClasses }} Realm
 */

/**
 * @param {string} line
 * @param {string} type
 * @param {Realm} realm
 */
function decode(line, type, realm) {
  if (type.includes("long") && /\d{16}/.test(line)) {
    // A long that a number cannot hold exactly becomes a BigInt.
    return realm.parse(line.replace(/-?\d{16,}/g, '"$&"'), (_, value) => {
      if (typeof value !== "string") return value;
      return Number.isSafeInteger(Number(value)) ? Number(value) : BigInt(value);
    });
  }
  const value = realm.parse(line);
  return type.includes("Node") ? buildNodes(value, type, realm) : value;
}

/**
 * @param {any[]} items
 * @param {string} type
 * @param {Realm} realm
 * @returns {unknown}
 */
function buildNodes(items, type, realm) {
  if (type !== "ListNode" && type !== "TreeNode") {
    return items.map((item) => buildNodes(item, elementOf(type), realm));
  }
  try {
    return linkNodes(items, type, realm.ownNodes[type]);
  } catch {
    // The solution's class cannot hold such a node, so it is for some other use.
    return linkNodes(items, type, realm.providedNodes[type]);
  }
}

/**
 * Goes through the constructor, for the sake of any other fields that it sets.
 * @param {any[]} items
 * @param {string} type
 * @param {any} NodeClass
 */
function linkNodes(items, type, NodeClass) {
  "use strict"; // So that an assignment that is refused throws.
  const nodes = items.map((item) => (item === null ? null : new NodeClass(item)));
  const links = linksOf(type);
  let follower = 1;
  nodes.forEach((node, index) => {
    if (node === null) return;
    if (node.val !== items[index]) node.val = items[index];
    for (const link of links) {
      const next = nodes[follower++] ?? null;
      if (node[link] !== next) node[link] = next;
    }
  });
  return nodes[0] ?? null;
}

/** @param {string} type */
function linksOf(type) {
  return type === "ListNode" ? ["next"] : ["left", "right"];
}

/**
 * @param {any} first
 * @param {string} type
 */
function flattenNodes(first, type) {
  const nodes = [first];
  const seen = new Set();
  for (const node of nodes) {
    if (node === null || node === undefined) continue;
    if (typeof node !== "object" || !("val" in node)) {
      throw new BadValueError(`Expected a ${type}, but got something that has no val.`);
    }
    if (seen.has(node)) {
      throw new BadValueError(`The ${type} that was returned reaches one node twice.`);
    }
    seen.add(node);
    for (const link of linksOf(type)) nodes.push(node[link]);
  }
  while (nodes.length && !nodes.at(-1)) nodes.pop();
  return nodes.map((node) => node?.val);
}

/**
 * Unlike JSON.stringify, this keeps NaN, infinities and BigInts, and lists any collection.
 * @param {any} value
 * @param {string} type
 * @returns {string}
 */
function encode(value, type) {
  if (type === "ListNode" || type === "TreeNode") return encode(flattenNodes(value, type), "int[]");
  if (value === null || value === undefined) return "null";
  if (type === "bool" && BITS.includes(value)) return String(Boolean(value));
  if (typeof value === "string") return JSON.stringify(value);
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) return String(BigInt(value));
  if (["number", "bigint", "boolean"].includes(typeof value)) return String(value);
  if (typeof value.then === "function") {
    throw new BadValueError("The function returned a promise. Remove `async`.");
  }
  if (typeof value[Symbol.iterator] !== "function") {
    throw new BadValueError(`Expected ${type}, but got an object or a function.`);
  }
  if (!/[\]>]$/.test(type)) throw new BadValueError(`Expected ${type}, but got a list.`);
  const element = elementOf(type);
  return `[${Array.from(value, (item) => encode(item, element)).join(",")}]`;
}

module.exports = { BadValueError, decode, encode };

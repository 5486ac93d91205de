// Between the judge's JSON and JavaScript's values.

const { BadValueError, TooLargeError } = require("./errors.cjs");
const { LINKS, flattenNodes, linkNodes } = require("./nodes.cjs");

const BITS = [0, 1, 0n, 1n];
const STRING_OR_WIDE_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.])(-?\d{16,})(?![\d.e])/g;

/** @param {string} type */
function elementOf(type) {
  return type.endsWith("[]") ? type.slice(0, -2) : type.slice(5, -1);
}

/**
 * What belongs to the solution's context: its JSON.parse, the node classes that it is given, and
 * whatever it calls by their names.
 * @typedef {Record<string, any>} NodeClasses
 * @typedef {{ parse: typeof JSON.parse, providedNodes: NodeClasses, ownNodes: NodeClasses }} Realm
 */

/**
 * A long that a number cannot hold exactly becomes a BigInt.
 * @param {string} line
 * @param {{ type: string }[]} parameters Those of which the line may hold a value.
 * @param {Realm} realm
 */
function parseLine(line, parameters, { parse }) {
  if (!parameters.some(({ type }) => type.includes("long")) || !/\d{16}/.test(line)) {
    return parse(line);
  }
  const marked = line.replace(STRING_OR_WIDE_NUMBER, (text, digits) =>
    digits && !Number.isSafeInteger(Number(digits)) ? `{"digits":"${digits}"}` : text,
  );
  return parse(marked, (_, value) => (value?.digits ? BigInt(value.digits) : value));
}

/**
 * @param {any[]} items
 * @param {string} type
 * @param {Realm} realm
 */
function buildNodes(items, type, realm) {
  try {
    return linkNodes(items, type, realm.ownNodes[type]);
  } catch {
    // The solution's class cannot hold such a node, so it is for some other use.
    return linkNodes(items, type, realm.providedNodes[type]);
  }
}

/**
 * @param {any} value
 * @param {string} type
 * @param {Realm} realm
 * @returns {unknown}
 */
function build(value, type, realm) {
  if (!type.includes("Node")) return value;
  if (type in LINKS) return buildNodes(value, type, realm)[0] ?? null;
  return value.map((/** @type {unknown} */ item) => build(item, elementOf(type), realm));
}

/** Unlike JSON.stringify, it keeps NaN, infinities and BigInts, and lists any collection. */
class Encoder {
  /** @type {unknown[]} The collections that are being listed. */
  #open = [];
  #room;

  /** @param {number} mostBytes For all that it encodes. */
  constructor(mostBytes) {
    this.#room = mostBytes;
  }

  /**
   * @param {any} value
   * @param {string} type
   * @param {import("./nodes.cjs").Structure[]} [originals]
   * @returns {string}
   */
  encode(value, type, originals) {
    if (type.endsWith("Node")) {
      const items = flattenNodes(value, type, this.#room, originals ?? []);
      return this.#list(items, type === "ListNode" || type === "TreeNode" ? "int[]" : "int[][]");
    }
    const text = this.#scalar(value, type);
    if (text === undefined) return this.#list(value, type);
    this.#take(text.length);
    return text;
  }

  /** @param {number} bytes */
  #take(bytes) {
    this.#room -= bytes;
    if (this.#room < 0) throw new TooLargeError();
  }

  /**
   * @param {any} value
   * @param {string} type
   */
  #scalar(value, type) {
    if (value === null || value === undefined) return "null";
    if (type === "bool" && BITS.includes(value)) return String(Boolean(value));
    // As in `return this.find(prefix)`, which other judges accept.
    if (type === "bool" && typeof value === "object" && !value.then) return "true";
    if (typeof value === "string") {
      if (value.length > this.#room) throw new TooLargeError();
      return JSON.stringify(value);
    }
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) return String(BigInt(value));
    return ["number", "bigint", "boolean"].includes(typeof value) ? String(value) : undefined;
  }

  /**
   * @param {any} value
   * @param {string} type
   */
  #list(value, type) {
    if (typeof value.then === "function") {
      throw new BadValueError("The function returned a promise. Remove `async`.");
    }
    if (typeof value[Symbol.iterator] !== "function") {
      throw new BadValueError(`Expected ${type}, but got an object or a function.`);
    }
    if (this.#open.includes(value)) throw new BadValueError("The answer contains itself.");
    if (!/[\]>]$/.test(type)) throw new BadValueError(`Expected ${type}, but got a list.`);
    const element = elementOf(type);
    const texts = [];
    this.#open.push(value);
    for (const item of value) {
      texts.push(this.encode(item, element));
      this.#take(1);
    }
    this.#open.pop();
    this.#take(texts.length ? 1 : 2);
    return `[${texts.join(",")}]`;
  }
}

module.exports = { Encoder, build, buildNodes, parseLine };

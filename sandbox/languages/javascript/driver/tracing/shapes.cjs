// A value as something to draw: a list, a grid, or nodes with their links.

const { isTypedArray } = require("node:util").types;
const { isReadable, sequenceOf } = require("./inspecting.cjs");
const { isObject, splitFields } = require("./links.cjs");
const { labelOf, textOf } = require("./texts.cjs");

/** @param {unknown} value */
const isArray = (value) => isReadable(value) && (Array.isArray(value) || isTypedArray(value));

class Shapes {
  /** @type {WeakMap<object, number>} */
  #numbers = new WeakMap();
  #lastNumber = 0;
  #settings;

  /** @param {import("./recorder.cjs").Settings} settings */
  constructor(settings) {
    this.#settings = settings;
  }

  /** @param {any} value */
  shapeOf(value) {
    const sequence = sequenceOf(value, this.#settings.items);
    if (!sequence) return isObject(value) && splitFields(value).isNode ? this.#nodes(value) : null;
    const { items, count } = sequence;
    if (isArray(value) && count > 0 && items.every(isArray)) return this.#grid(items, count);
    return { kind: "list", items: items.map(this.#text), more: count - items.length };
  }

  /** @param {unknown} value */
  #text = (value) => textOf(value, this.#settings.item_characters);

  /** @type {(arrays: unknown[], count: number) => object} */
  #grid(arrays, count) {
    const most = this.#settings.rows;
    const rows = arrays.slice(0, most).flatMap((each) => sequenceOf(each, most) ?? []);
    return {
      kind: "grid",
      rows: rows.map((row) => row.items.map(this.#text)),
      more_rows: count - rows.length,
      more_columns: Math.max(0, ...rows.map((row) => row.count - most)),
    };
  }

  /** @param {object} root */
  #nodes(root) {
    const [reached, nodes] = [new Set([root]), /** @type {object[]} */ ([])];
    let isCut = false;
    for (const node of reached) {
      const id = this.#number(node);
      const { plain, links: found } = splitFields(node);
      const links = Object.create(null);
      for (const link of found) {
        if (reached.size < this.#settings.nodes) reached.add(link.target);
        const name = "index" in link ? `${link.name}[${this.#text(link.index)}]` : link.name;
        if (reached.has(link.target)) links[name] = this.#number(link.target);
        else isCut = true;
      }
      nodes.push({ id, value: labelOf(plain, this.#settings.item_characters), links });
    }
    return { kind: "nodes", root: this.#number(root), nodes, is_cut: isCut };
  }

  /** @param {object} node */
  #number(node) {
    if (!this.#numbers.has(node)) this.#numbers.set(node, ++this.#lastNumber);
    return this.#numbers.get(node);
  }
}

module.exports = { Shapes };

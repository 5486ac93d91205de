// Tells the fields of an object that lead to other objects from those that hold its value.

const { isMap } = require("node:util").types;
const inspecting = require("./inspecting.cjs");

const { entriesOf, field, fieldsOf, isInstance, isPlain, isReadable, sequenceOf } = inspecting;

// These are links even while they are empty.
const LINK_NAMES =
  "next nxt prev left right parent random child children neighbors neighbours".split(" ");
const MOST_LINKS = 64;

/** @typedef {{ name: string, index?: unknown, target: object }} Link */

/** @param {unknown} value */
const mayLink = (value) => value === null || value === undefined || isReadable(value);

/**
 * Whether a field holds an object that has that field too. Single letters do so in a trie's keys.
 * @type {(name: string, held: unknown) => boolean}
 */
const recurs = (name, held) => name.length > 1 && isPlain(held) && mayLink(field(held, name));

/**
 * People also write a node as an object of no class.
 * @param {any} value
 */
function isObject(value) {
  if (!isPlain(value)) return isInstance(value);
  if (LINK_NAMES.some((name) => mayLink(field(value, name)))) return true;
  return fieldsOf(value).items.some(([name, held]) => recurs(name, held));
}

/** @type {(name: string, value: any) => Link[]} */
function linksIn(name, value) {
  if (!isReadable(value)) return [];
  if (recurs(name, value) || isObject(value)) return [{ name, target: value }];
  /** @type {any[] | undefined} */
  let pairs = sequenceOf(value, MOST_LINKS)?.items.map((item, index) => [index, item]);
  if (isMap(value)) pairs = entriesOf(value, MOST_LINKS)?.items;
  else if (isPlain(value)) pairs = fieldsOf(value).items.slice(0, MOST_LINKS);
  const linked = (pairs ?? []).filter((pair) => isObject(pair[1]));
  return linked.map(([index, target]) => ({ name, index, target }));
}

/**
 * An object with no field for links is not a node.
 * @param {object} value
 */
function splitFields(value) {
  const [plain, links] = /** @type {[[string, unknown][], Link[]]} */ ([[], []]);
  let isNode = false;
  for (const [name, held] of fieldsOf(value).items) {
    const found = linksIn(name, held);
    links.push(...found);
    if (found.length > 0 || (LINK_NAMES.includes(name) && mayLink(held))) isNode = true;
    else if (typeof held !== "function") plain.push([name, held]);
  }
  return { plain, links, isNode };
}

module.exports = { isObject, splitFields };

// Lists, trees and graphs, to and from the lists that stand for them. Nothing here recurses.

const { BadValueError, TooLargeError } = require("./errors.cjs");

/** @type {Record<string, string[]>} The links by which each type's nodes are reached. */
const LINKS = {
  ListNode: ["next"],
  TreeNode: ["left", "right"],
  GraphNode: ["neighbors"],
  RandomListNode: ["next"],
};
// Past this many nodes, a link that gives a new node at each reading is taken to have no end.
const MOST_MADE_ON_READING = 1 << 17;
const READ_TWICE_EVERY = 4099;

/**
 * One node, or null, for each item. Goes through the constructor, for any other fields it sets.
 * @param {any[]} items
 * @param {string} type
 * @param {any} NodeClass
 * @returns {any[]}
 */
function linkNodes(items, type, NodeClass) {
  "use strict"; // So that an assignment that is refused throws.
  /** @type {(node: any, field: string, value: unknown) => void} */
  const assign = (node, field, value) => {
    if (node[field] !== value) node[field] = value;
  };
  const nodes = items.map((item, index) => {
    if (item === null) return null;
    const value = type === "GraphNode" ? index + 1 : type === "RandomListNode" ? item[0] : item;
    const node = new NodeClass(value);
    assign(node, "val", value);
    return node;
  });
  let follower = 1;
  nodes.forEach((node, index) => {
    if (node === null) return;
    if (type === "GraphNode") {
      node.neighbors = items[index].map((/** @type {number} */ number) => nodes[number - 1]);
      return;
    }
    for (const link of LINKS[type] ?? []) assign(node, link, nodes[follower++] ?? null);
    if (type === "RandomListNode") assign(node, "random", nodes[items[index][1] ?? -1] ?? null);
  });
  return nodes;
}

/**
 * @param {any} node
 * @param {string} type
 * @returns {any[]}
 */
function followersOf(node, type) {
  if (typeof node !== "object" || !("val" in node)) {
    throw new BadValueError(`Expected a ${type}, but got something that has no val.`);
  }
  if (type !== "GraphNode") return (LINKS[type] ?? []).map((link) => node[link] ?? null);
  if (Array.isArray(node.neighbors)) return node.neighbors;
  throw new BadValueError(`The neighbors of ${nameOf(node, 0, type)} are not an array.`);
}

/**
 * @param {any} node
 * @param {number} position
 * @param {string} type
 */
function nameOf(node, position, type) {
  return type === "GraphNode" ? `node ${String(node.val)}` : `the node at position ${position}`;
}

/**
 * Visits each node once, level by level. Returns the position of each, in that order.
 * @param {any} first
 * @param {string} type
 * @param {number} room
 * @param {(follower: any, node: any, position: number) => void} visit
 */
function walk(first, type, room, visit) {
  const positions = new Map([[first, 0]]);
  let links = 0;
  for (const [node, position] of positions) {
    const followers = followersOf(node, type);
    links += followers.length;
    if (links > room) throw new TooLargeError();
    if (position > MOST_MADE_ON_READING && position % READ_TWICE_EVERY === 0) {
      const again = followersOf(node, type);
      if (followers.some((each, index) => each !== again[index])) throw new TooLargeError();
    }
    for (const follower of followers) {
      visit(follower, node, position);
      if (follower === null) continue;
      if (!positions.has(follower)) positions.set(follower, positions.size);
      else if (type !== "GraphNode") {
        const cause = type === "TreeNode" ? "a cycle, or a node with two parents" : "a cycle";
        throw new BadValueError(`The ${type} reaches one node twice: it has ${cause}.`);
      }
    }
  }
  return positions;
}

/** @typedef {{ items: any[], nodes: any[] }} Structure An argument, as it was built. */

/**
 * `originals` are the arguments of which the answer must hold no node.
 * @param {any} first
 * @param {string} type
 * @param {number} room
 * @param {Structure[]} originals
 */
function flattenNodes(first, type, room, originals) {
  if (first === null || first === undefined) return [];
  if (type === "GraphNode") return flattenGraph(first, room, copyCheck(first, type, originals));
  if (type === "RandomListNode") {
    const items = flattenRandomList(first, room, copyCheck(first, type, originals));
    originals.forEach(requireUnchanged);
    return items;
  }
  const items = [first.val];
  walk(first, type, room, (follower) => items.push(follower === null ? null : follower?.val));
  while (items.at(-1) === null) items.pop();
  return items;
}

/**
 * @param {any} first
 * @param {string} type
 * @param {Structure[]} originals
 * @returns {(target: any, link: string, node: any, position: number) => void}
 */
function copyCheck(first, type, originals) {
  const positions = new Map(originals.flatMap(({ nodes }) => nodes.map((x, index) => [x, index])));
  if (positions.has(first)) {
    throw new BadValueError("The node that was returned is the original, not a copy.");
  }
  return (target, link, node, position) => {
    const original = positions.get(target);
    if (original === undefined) return;
    throw new BadValueError(
      `In the answer, ${nameOf(node, position, type)} leads through \`${link}\` to ` +
        `${nameOf(target, original, type)} of the input: the original, not a copy.`,
    );
  };
}

/**
 * @param {any} first
 * @param {number} room
 * @param {ReturnType<typeof copyCheck>} requireCopy
 */
function flattenGraph(first, room, requireCopy) {
  const nodes = walk(first, "GraphNode", room, (follower, node, position) => {
    if (follower === null || follower === undefined) {
      throw new BadValueError(`The neighbors of node ${String(node.val)} hold ${follower}.`);
    }
    requireCopy(follower, "neighbors", node, position);
  });
  const rows = new Array(nodes.size);
  for (const { val, neighbors } of nodes.keys()) {
    const isInRange = Number.isInteger(val) && val >= 1 && val <= nodes.size;
    if (!isInRange || rows[val - 1]) {
      throw new BadValueError(
        `The answer has ${nodes.size} nodes, which must hold 1 to ${nodes.size} once each, but ` +
          `${isInRange ? "two hold" : "one holds"} ${String(val)}.`,
      );
    }
    rows[val - 1] = neighbors.map((/** @type {any} */ each) => each.val);
  }
  if (first.val !== 1) throw new BadValueError(`Return node 1 of the copy, not node ${first.val}.`);
  return rows;
}

/**
 * @param {any} first
 * @param {number} room
 * @param {ReturnType<typeof copyCheck>} requireCopy
 */
function flattenRandomList(first, room, requireCopy) {
  const positions = walk(first, "RandomListNode", room, (follower, node, position) =>
    requireCopy(follower, "next", node, position),
  );
  return Array.from(positions, ([node, position]) => {
    const random = node.random ?? null;
    requireCopy(random, "random", node, position);
    if (random === null || positions.has(random)) return [node.val, positions.get(random)];
    throw new BadValueError(
      `The \`random\` of the node at position ${position} points outside the returned list.`,
    );
  });
}

/** @param {Structure} original */
function requireUnchanged({ items, nodes }) {
  items.forEach(([val, random], position) => {
    const before = { val, next: nodes[position + 1], random: nodes[random ?? -1] };
    for (const [field, value] of Object.entries(before)) {
      if ((nodes[position][field] ?? null) === (value ?? null)) continue;
      throw new BadValueError(
        `The original list is left changed, in the \`${field}\` of the node at position ` +
          `${position}. Put it back as it was.`,
      );
    }
  });
}

module.exports = { LINKS, flattenNodes, linkNodes };

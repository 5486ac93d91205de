/** Places linked nodes, in units of one slot: as rows, as a tree, or on a ring. */

import type { SceneNode } from "./scene";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  places: Map<SceneNode, Point>;
  /** The links whose names the places make plain. */
  isPlain(name: string): boolean;
}

type Follow = (node: SceneNode) => (SceneNode | undefined)[];

/** Nodes that no link joins to the others are laid out apart. */
export function groupsOf(nodes: SceneNode[]): SceneNode[][] {
  const groups = new Map(nodes.map((node) => [node.id, [node]]));
  for (const { id, links } of nodes) {
    for (const { to } of links) {
      const [one = [], other = []] = [groups.get(id), groups.get(to)];
      if (one === other) continue;
      one.push(...other);
      for (const node of other) groups.set(node.id, one);
    }
  }
  return [...new Set(groups.values())].map((group) => group.sort((a, b) => a.id - b.id));
}

export function layOut(group: SceneNode[], columns: number): Layout {
  const byId = new Map(group.map((node) => [node.id, node]));
  const links = group.flatMap((node) => node.links);
  const names = new Set(links.map((link) => link.name));
  const along =
    (...wanted: string[]): Follow =>
    (node) =>
      wanted.map((name) => byId.get(node.links.find((link) => link.name === name)?.to ?? NaN));
  const isNumbered = (name: string) => /\[\d+\]$/.test(name);

  if (names.has("left") || names.has("right")) {
    const isPlain = (name: string) => name === "left" || name === "right";
    return { places: asTree(group, along("left", "right")), isPlain };
  }
  const [only = "next"] = names;
  if (names.has("next") || (names.size <= 1 && !only.includes("["))) {
    const main = names.has("next") ? "next" : only;
    // Its arrows run against the main ones.
    const isPlain = (name: string) => name === main || name === "prev";
    return { places: asRows(group, along(main), columns), isPlain };
  }
  const isTree = links.length < group.length;
  const all: Follow = (node) => node.links.map((link) => byId.get(link.to));
  return { places: isTree ? asTree(group, all) : asRing(group), isPlain: isNumbered };
}

/** First those that nothing leads to. The others are for cycles, which have no such node. */
function startsOf(group: SceneNode[], follow: Follow): SceneNode[] {
  const led = new Set(group.flatMap(follow));
  return [...group.filter((node) => !led.has(node)), ...group];
}

/** A long row turns back at the edge, so that every arrow stays short. */
function asRows(group: SceneNode[], follow: Follow, columns: number): Map<SceneNode, Point> {
  const places = new Map<SceneNode, Point>();
  let top = 0;
  for (const start of startsOf(group, follow)) {
    let count = 0;
    for (
      let node: SceneNode | undefined = start;
      node && !places.has(node);
      [node] = follow(node)
    ) {
      const [row, column] = [Math.floor(count / columns), count % columns];
      places.set(node, { x: row % 2 ? columns - 1 - column : column, y: top + row });
      count++;
    }
    top += Math.ceil(count / columns);
  }
  return places;
}

/** A missing child keeps a little room, so that a lone one hangs to its own side. */
function asTree(group: SceneNode[], follow: Follow): Map<SceneNode, Point> {
  const places = new Map<SceneNode, Point>();
  let free = 0;
  function place(node: SceneNode, y: number): number {
    const point = { x: 0, y };
    places.set(node, point);
    const children = follow(node);
    const isNew = (child?: SceneNode): child is SceneNode => Boolean(child && !places.has(child));
    if (children.some(isNew)) {
      const xs = children.map((child) => (isNew(child) ? place(child, y + 1) : take(0.5)));
      point.x = (Math.min(...xs) + Math.max(...xs)) / 2;
    } else {
      point.x = take(1);
    }
    return point.x;
  }
  function take(width: number): number {
    free += width;
    return free - width / 2;
  }
  for (const start of startsOf(group, follow)) if (!places.has(start)) place(start, 0);
  return places;
}

function asRing(group: SceneNode[]): Map<SceneNode, Point> {
  const radius = group.length > 1 ? Math.max(1.15, group.length / 5.5) : 0;
  return new Map(
    group.map((node, at) => {
      const angle = (2 * Math.PI * at) / group.length;
      return [node, { x: -radius * Math.cos(angle), y: -radius * Math.sin(angle) }];
    }),
  );
}

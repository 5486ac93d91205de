/** Gathers the nodes of all variables into one set, on which the variables are pointers. */

import {
  callersSteps,
  differs,
  type LinkedNode,
  type NodesShape,
  stepAt,
  type Trace,
  variablesAt,
} from "../trace";

// Each variable's nodes are bounded, but a deep stack has many variables.
const MOST_NODES = 150;

export interface SceneNode {
  id: number;
  value: string;
  links: { name: string; to: number; isChanged: boolean }[];
  pointers: { name: string; isChanged: boolean }[];
  isChanged: boolean;
  /** Only a caller can reach it, so it is drawn as it was last seen. */
  isOutOfReach: boolean;
}

export interface Scene {
  nodes: SceneNode[];
  isCut: boolean;
}

/** Changes are those since `earlier`. */
export function sceneAt(trace: Trace, place: number, earlier: number | undefined): Scene {
  const own = nodeShapes(trace, [place]);
  const inReach = new Set(own.flatMap((shape) => shape.nodes.map((node) => node.id)));
  const callers = nodeShapes(trace, callersSteps(trace, place));
  if (!own.length && !callers.length) return { nodes: [], isCut: false };

  // A recursive call holds only a part of a tree, which means little without the rest.
  const known = lastSeen(trace, place);
  const found = new Map<number, LinkedNode>();
  const ids = new Set([...inReach, ...callers.map((shape) => shape.root)]);
  for (const id of ids) {
    const node = known.get(id);
    if (!node || found.size === MOST_NODES) continue;
    found.set(id, node);
    for (const to of Object.values(node.links)) ids.add(to);
  }

  const old = earlier === undefined ? known : lastSeen(trace, earlier);
  const before = variablesAt(trace, earlier ?? place);
  const variables = [...variablesAt(trace, place).values()];
  const nodes = [...found.values()].map(({ id, value, links }) => ({
    id,
    value,
    links: Object.entries(links)
      .filter(([, to]) => found.has(to))
      .map(([name, to]) => ({ name, to, isChanged: old.get(id)?.links[name] !== to })),
    pointers: variables
      .filter(({ shape }) => shape?.kind === "nodes" && shape.root === id)
      .map((each) => ({ name: each.name, isChanged: differs(each, before.get(each.name)) })),
    isChanged: old.get(id)?.value !== value,
    isOutOfReach: !inReach.has(id),
  }));
  const isCut = found.size < ids.size || [...own, ...callers].some((shape) => shape.is_cut);
  return { nodes: nodes.sort((a, b) => a.id - b.id), isCut };
}

function lastSeen(trace: Trace, place: number): Map<number, LinkedNode> {
  const newestFirst = Array.from({ length: place + 1 }, (_, back) => place - back);
  const nodes = nodeShapes(trace, newestFirst).flatMap((shape) => shape.nodes);
  return new Map(nodes.reverse().map((node) => [node.id, node]));
}

function nodeShapes(trace: Trace, places: number[]): NodesShape[] {
  const indices = new Set(places.flatMap((place) => Object.values(stepAt(trace, place).drawn)));
  return [...indices]
    .map((index) => trace.trace_shapes[index])
    .filter((shape) => shape?.kind === "nodes");
}

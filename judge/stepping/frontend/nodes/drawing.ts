/** Draws linked nodes as SVG, with the variables that point at them. */

import { make } from "../../../ui/frontend/dom";
import { groupsOf, layOut, type Point } from "./layout";
import type { Scene, SceneNode } from "./scene";

// In pixels.
const RADIUS = 15;
const LETTER = 7.3;
const LABEL_HEIGHT = 13;
const GAP = 30;
const ARROW = 7;
const LONGEST_TEXT = 14;

export function drawNodes({ nodes, isCut }: Scene, width: number): HTMLElement[] {
  if (!nodes.length) return [];
  const notes = [
    nodes.some((node) => node.isOutOfReach) && "Dashed nodes are a caller’s, as last seen.",
    isCut && "There are more nodes than are drawn.",
  ].filter(Boolean);
  const pictures = groupsOf(nodes).map((group) => drawGroup(group, width));
  const caption = notes.length ? make("figcaption", "muted small", notes.join(" ")) : "";
  return [make("figure", "linked-nodes", ...pictures, caption)];
}

function drawGroup(group: SceneNode[], width: number): SVGElement {
  const most = (measure: (node: SceneNode) => number) => Math.max(...group.map(measure));
  const labels =
    LABEL_HEIGHT *
    Math.max(
      most((node) => node.pointers.length),
      2,
    );
  const longestName = most((node) =>
    Math.max(0, ...node.pointers.map((p) => brief(p.name).length)),
  );
  const slot = Math.max(2 * most(halfWidthOf) + GAP, LETTER * longestName);
  const rowHeight = 2 * RADIUS + labels + 12;
  const { places, isPlain } = layOut(group, Math.max(Math.floor(width / slot), 2));
  const spots = new Map(
    [...places].map(([node, { x, y }]) => [node.id, { node, x: x * slot, y: y * rowHeight }]),
  );

  const reach: Point[] = [];
  const arrows: SVGElement[] = [];
  for (const from of spots.values()) {
    reach.push({ x: from.x - slot / 2, y: from.y - RADIUS - labels });
    reach.push({ x: from.x + slot / 2, y: from.y + RADIUS });
    for (const target of spots.values()) {
      // Links to the same node share an arrow.
      const links = from.node.links.filter(({ to }) => to === target.node.id);
      if (!links.length) continue;
      const isChanged = links.some((link) => link.isChanged);
      const isNamed = links.length > 1 || links.some((link) => !isPlain(link.name));
      const name = links.map((link) => link.name).join(",");
      const { shapes, middle } = arrow(from, target, bendOf(from, target, [...spots.values()]));
      if (isNamed) shapes.push(svg("text", { class: "link-name", ...middle }, brief(name)));
      arrows.push(svg("g", { class: looks("node-link", { isChanged }) }, ...shapes));
      reach.push({ x: middle.x, y: middle.y + 6 }, { x: middle.x, y: middle.y - 6 });
    }
  }
  const [xs, ys] = [reach.map(({ x }) => x), reach.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 2, Math.min(...ys) - 2];
  const size = { width: Math.max(...xs) + 2 - left, height: Math.max(...ys) + 2 - top };
  const viewBox = `${left} ${top} ${size.width} ${size.height}`;
  const attributes = { ...size, viewBox, role: "img", "aria-label": describe(group) };
  return svg("svg", attributes, ...arrows, ...[...spots.values()].map(drawNode));
}

interface Spot extends Point {
  node: SceneNode;
}

function drawNode({ node, x, y }: Spot): SVGElement {
  const half = halfWidthOf(node);
  const box = { x: x - half, y: y - RADIUS, width: 2 * half, height: 2 * RADIUS, rx: RADIUS };
  const pointers = node.pointers.map(({ name, isChanged }, at) => {
    const place = { x, y: y - RADIUS - 8 - at * LABEL_HEIGHT };
    return svg("text", { class: looks("node-pointer", { isChanged }), ...place }, brief(name));
  });
  return svg(
    "g",
    { class: looks("linked-node", node) },
    svg("title", {}, node.value),
    svg("rect", box),
    svg("text", { x, y }, labelOf(node)),
    ...pointers,
  );
}

/** How far an arrow swings to its left: around nodes in its way, or clear of one coming back. */
function bendOf(from: Spot, to: Spot, all: Spot[]): number {
  const length = distance(from, to);
  const isInTheWay = (spot: Spot) =>
    spot !== from && spot !== to && distance(from, spot) + distance(spot, to) < length + 4;
  // Along a row it swings below, as the pointers are above.
  if (all.some(isInTheWay)) return (to.x > from.x ? -1 : 1) * (2.6 * RADIUS + length / 8);
  return to.node.links.some((link) => link.to === from.node.id) ? 6 + length / 8 : 0;
}

function arrow(from: Spot, to: Spot, bend: number): { shapes: SVGElement[]; middle: Point } {
  const swing = bend / (distance(from, to) || 1);
  const control = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * swing,
    y: (from.y + to.y) / 2 - (to.x - from.x) * swing,
  };
  const [out, back] =
    from === to ? [26, -26].map((x) => ({ x: from.x + x, y: from.y + 44 })) : [control, control];
  const [start, end] = [rim(from, out ?? control), rim(to, back ?? control)];
  const path = from === to ? [start, "C", out, back, end] : [start, "Q", control, end];
  const middle =
    from === to
      ? { x: from.x, y: from.y + 36 }
      : { x: (start.x + end.x) / 4 + control.x / 2, y: (start.y + end.y) / 4 + control.y / 2 };
  const angle = Math.atan2((back ?? control).y - end.y, (back ?? control).x - end.x);
  const barb = (turn: number) => ({
    x: end.x + ARROW * Math.cos(angle + turn),
    y: end.y + ARROW * Math.sin(angle + turn),
  });
  const d = ["M", ...path, "M", barb(0.45), "L", end, "L", barb(-0.45)]
    .map((part) => (typeof part === "object" ? `${part.x} ${part.y}` : part))
    .join(" ");
  return { shapes: [svg("path", { d })], middle };
}

/** Where the way from a node's centre to a point leaves the node. */
function rim(spot: Spot, towards: Point): Point {
  const [dx, dy] = [towards.x - spot.x, towards.y - spot.y];
  const share = 1 / Math.hypot(dx / (halfWidthOf(spot.node) + 2), dy / (RADIUS + 2));
  return { x: spot.x + dx * share, y: spot.y + dy * share };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function halfWidthOf(node: SceneNode): number {
  return Math.max(RADIUS, (LETTER * labelOf(node).length) / 2 + 7);
}

/** A node has no room for the names of its fields. Its tooltip has them. */
function labelOf({ value }: SceneNode): string {
  return brief(/^\w+=/.test(value) ? value.replace(/(^|, )\w+=/g, "$1") : value);
}

function brief(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_TEXT ? `${letters.slice(0, LONGEST_TEXT - 1).join("")}…` : text;
}

function looks(name: string, state: { isChanged: boolean; isOutOfReach?: boolean }): string {
  return `${name}${state.isChanged ? " is-changed" : ""}${state.isOutOfReach ? " is-far" : ""}`;
}

/** For screen readers. Values may repeat, so the nodes are numbered. */
function describe(group: SceneNode[]): string {
  const numberOf = (id: number) => group.findIndex((node) => node.id === id) + 1;
  const sentences = group.map(({ id, value, pointers, links }) => {
    const names = pointers.length ? ` (${pointers.map(({ name }) => name).join(", ")})` : "";
    const ways = links.map(({ name, to }) => `, ${name} is node ${numberOf(to)}`);
    return `Node ${numberOf(id)}${names} holds ${value}${ways.join("")}.`;
  });
  return sentences.join(" ");
}

function svg(
  name: string,
  attributes: Record<string, string | number>,
  ...content: (string | Node)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...content);
  return element;
}

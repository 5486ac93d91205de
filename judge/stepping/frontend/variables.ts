/** A call's variables: most as text, lists and grids as cells, and what has changed marked. */

import { make } from "../../ui/frontend/dom";
import type { Indexing, Pointer } from "./indexing";
import { differs, type GridShape, type ListShape, type Variable } from "./trace";

/** Nothing is marked at a call's first step, which has no `before`. */
export function showVariables(
  variables: Map<string, Variable>,
  before: Map<string, Variable> | undefined,
  indexing: Indexing,
): { plain: HTMLElement; tables: HTMLElement[] } {
  const plain = make("dl", "variables");
  const tables: HTMLElement[] = [];
  for (const variable of variables.values()) {
    const { name, text } = variable;
    const shape = indexing.shapeOf(variable);
    const earlier = before?.get(name);
    const isChanged = before !== undefined && differs(variable, earlier);
    const old = isChanged ? earlier && indexing.shapeOf(earlier) : shape;
    const pointers = indexing.pointersInto(name, variables);
    let cells: HTMLElement[] | undefined;
    if (shape?.kind === "list")
      cells = drawList(shape, old?.kind === "list" ? old : null, pointers);
    if (shape?.kind === "grid")
      cells = drawGrid(shape, old?.kind === "grid" ? old : null, pointers);

    const entry = make("div", "", make("dt", "", name), make("dd", "", ...(cells ?? [text])));
    entry.dataset.variable = name;
    if (isChanged) {
      entry.classList.add("is-changed");
      entry.firstElementChild?.append(make("span", "visually-hidden", " (changed)"));
      if (earlier && !cells) entry.title = `Was ${earlier.text}`;
    }
    if (cells) tables.push(make("dl", "drawn-variable", entry));
    else plain.append(entry);
  }
  return { plain: variables.size ? plain : make("p", "muted small", "None yet."), tables };
}

function drawList(list: ListShape, old: ListShape | null, pointers: Pointer[]): HTMLElement[] {
  if (!list.items.length) return [make("p", "muted small", "Empty")];
  const isChanged = changesBetween(old?.items ?? [], list.items);
  const items = list.items.map((text, index) => {
    const names = pointers.filter(({ indices }) => indices.join() === String(index));
    return make(
      "li",
      "",
      make("span", "index", String(index)),
      cell("span", text, isChanged(index)),
      make("span", "pointers", names.map((each) => each.name).join("\n")),
    );
  });
  return [make("ol", "cells", ...items), ...leftOut([list.more, "item"])];
}

/** Where items only came or went, as at the front of a queue, the others have not changed. */
function changesBetween(old: string[], items: string[]): (index: number) => boolean {
  const shift = old.length - items.length;
  const isSame = (index: number, by: number) => items[index] === old[index + by];
  const fits = (by: number) => items.every((_, at) => !(at + by in old) || isSame(at, by));
  const by = !fits(0) && fits(shift) ? shift : 0;
  return (index) => !isSame(index, by);
}

function drawGrid(grid: GridShape, old: GridShape | null, pointers: Pointer[]): HTMLElement[] {
  const isPointedAt = (...place: number[]) =>
    pointers.some(({ indices }) => indices.join() === place.join());
  const width = Math.max(0, ...grid.rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, column) => ruler(column, "col"));
  const rows = grid.rows.map((texts, row) => {
    const cells = texts.map((text, column) => {
      const made = cell("td", text, text !== old?.rows[row]?.[column]);
      made.classList.toggle("is-pointed-at", isPointedAt(row, column));
      return made;
    });
    const header = ruler(row, "row");
    header.classList.toggle("is-pointed-at", isPointedAt(row));
    return make("tr", "", header, ...cells);
  });
  const head = make("thead", "", make("tr", "", make("td", ""), ...columns));
  const frame = make("div", "cell-grid", make("table", "", head, make("tbody", "", ...rows)));
  frame.tabIndex = 0;
  const places = pointers
    .filter(({ indices: [row = -1, column = 0] }) => grid.rows[row]?.[column] !== undefined)
    .map(({ name, indices }) => make("p", "pointers", `${name} = ${indices.join(", ")}`));
  return [frame, ...places, ...leftOut([grid.more_rows, "row"], [grid.more_columns, "column"])];
}

function ruler(index: number, scope: "row" | "col"): HTMLElement {
  const header = make("th", "index", String(index));
  header.setAttribute("scope", scope);
  return header;
}

function cell(tag: string, text: string, isChanged: boolean): HTMLElement {
  return isChanged ? make(tag, "cell is-changed", make("mark", "", text)) : make(tag, "cell", text);
}

function leftOut(...counts: [number, string][]): HTMLElement[] {
  const parts = counts
    .filter(([count]) => count)
    .map(([count, noun]) => `${count.toLocaleString("en")} more ${noun}${count > 1 ? "s" : ""}`);
  return parts.length ? [make("p", "muted small", `Not shown: ${parts.join(" and ")}`)] : [];
}

/** How the source subscripts its variables, as in `row[i]` or `grid[r][c]`. */

import type { Shape, Variable } from "./trace";

// Bounded, so that a long word is not searched again from each of its letters to its end.
const SUBSCRIPTS = /([\w$.]{1,80})\[([^[\]\n]{1,80})\](?:\[([^[\]\n]{1,80})\])?/g;
// With no escape in it, and nothing that languages count differently.
const PLAIN_STRING = /^(['"])([ -[\]-~]+)\1$/;

export interface Pointer {
  name: string;
  /** One for an item or a row, and two for a grid's cell. */
  indices: number[];
}

export class Indexing {
  private readonly uses = new Map<string, Map<string, string[]>>();

  constructor(source: string) {
    for (const [, name = "", first = "", second] of source.matchAll(SUBSCRIPTS)) {
      const indices = second ? [first, second] : [first];
      const known = this.uses.get(name) ?? new Map();
      this.uses.set(name, known.set(indices.join(", "), indices));
    }
  }

  /** The subscripts that are variables, and hold whole numbers now. */
  pointersInto(name: string, variables: Map<string, Variable>): Pointer[] {
    return [...(this.uses.get(name) ?? [])].flatMap(([use, indices]) => {
      const texts = indices.map((index) => variables.get(index)?.text ?? "");
      const areWhole = texts.every((text) => /^\d+$/.test(text));
      return areWhole ? [{ name: use, indices: texts.map(Number) }] : [];
    });
  }

  /** Strings whose letters the source subscripts are drawn too: one as a list, several as a grid. */
  shapeOf({ name, text, shape }: Variable): Shape | undefined {
    const uses = [...(this.uses.get(name)?.values() ?? [])];
    if (!shape) {
      const items = lettersOf(text);
      return uses.length && items.length ? { kind: "list", items, more: 0 } : undefined;
    }
    if (shape.kind !== "list" || !uses.some((indices) => indices.length === 2)) return shape;
    const rows = shape.items.map(lettersOf);
    const isGrid = rows.length && rows.every((row) => row.length);
    return isGrid ? { kind: "grid", rows, more_rows: shape.more, more_columns: 0 } : shape;
  }
}

function lettersOf(text: string): string[] {
  return [...(PLAIN_STRING.exec(text)?.[2] ?? "")];
}

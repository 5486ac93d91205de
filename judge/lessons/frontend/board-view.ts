/** Paints a step of the search over the server's drawing of the board. */

import { find } from "../../ui/frontend/dom";
import type { Roll, Step, Trace } from "./trace";

interface Point {
  x: number;
  y: number;
}

export class BoardView {
  private readonly picture: SVGSVGElement;
  private readonly tiles: SVGRectElement[];
  private readonly arrows = shape("g", {});
  private readonly counts: SVGElement[];

  constructor(
    board: HTMLElement,
    private readonly trace: Trace,
  ) {
    this.picture = find<SVGSVGElement>("svg", board);
    // The drawing has one tile for each square, in order.
    this.tiles = [...this.picture.querySelectorAll<SVGRectElement>("rect.tile")];
    this.counts = trace.visits.map(({ square, rolls }) => this.count(square, rolls));
    this.picture.append(this.arrows, ...this.counts);
  }

  show(step: Step): void {
    const current = this.trace.current(step);
    const route = step.kind === "won" ? this.trace.route : [];
    for (const [index, visit] of this.trace.visits.entries()) {
      const { classList } = this.tile(visit.square);
      classList.toggle(
        "is-current",
        visit === current || route.some((roll) => roll.start === visit.square),
      );
      classList.toggle("is-explored", index < step.taken);
      classList.toggle("is-queued", index >= step.taken && index < step.visited);
      this.counts[index]?.classList.toggle("is-unknown", index >= step.visited);
    }
    const { landing, end } = step;
    const isRoll = current && landing !== null && end !== null;
    const rolls = isRoll ? [{ start: current.square, landing, end }] : route;
    this.arrows.replaceChildren(...rolls.flatMap((roll) => this.roll(roll)));
    if (current) this.bringIntoView(end ?? current.square);
  }

  /** The square under a pointer, whatever is drawn over it. */
  squareAt(x: number, y: number): number | undefined {
    const under = document.elementsFromPoint(x, y);
    const index = this.tiles.findIndex((tile) => under.includes(tile));
    return index < 0 ? undefined : index + this.trace.first;
  }

  outline(square: number | undefined): void {
    for (const [index, tile] of this.tiles.entries()) {
      tile.classList.toggle("is-picked", index + this.trace.first === square);
    }
  }

  private tile(square: number): SVGRectElement {
    const tile = this.tiles[square - this.trace.first];
    if (!tile) throw new Error(`The drawing has no square ${square}`);
    return tile;
  }

  private centre(square: number): Point {
    const { x, y, width, height } = this.tile(square);
    return {
      x: x.baseVal.value + width.baseVal.value / 2,
      y: y.baseVal.value + height.baseVal.value / 2,
    };
  }

  private count(square: number, rolls: number): SVGElement {
    const centre = this.centre(square);
    // A number of three digits leaves no room beside it.
    const side = square < 100 ? 1 : -1;
    const [x, y] = [centre.x + 17 * side, centre.y - 17 * side];
    const number = shape("text", { class: "count", x, y, "font-size": rolls < 100 ? 13 : 10 });
    number.textContent = String(rolls);
    const count = shape("g", {});
    count.append(shape("circle", { class: "badge-fill", cx: x, cy: y, r: 10 }), number);
    return count;
  }

  private roll({ start, landing, end }: Roll): SVGElement[] {
    const jump = end === landing ? [] : [this.arrow(landing, end, "roll-arrow is-jump")];
    return [this.arrow(start, landing, "roll-arrow"), ...jump];
  }

  private arrow(start: number, end: number, look: string): SVGElement {
    const [from, to] = [this.centre(start), this.centre(end)];
    const length = Math.hypot(to.x - from.x, to.y - from.y) - 6;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return shape("path", {
      class: look,
      d: `M6,0H${length}m-8,-6l8,6l-8,6`,
      transform: `translate(${from.x} ${from.y}) rotate(${angle})`,
    });
  }

  /** A large board scrolls in its frame. The page itself stays where it is. */
  private bringIntoView(square: number): void {
    const frame = this.picture.closest(".is-wide");
    if (!frame) return;
    const [outer, inner] = [frame, this.tile(square)].map((each) => each.getBoundingClientRect());
    if (!outer || !inner) return;
    frame.scrollBy(
      Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right)),
      Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom)),
    );
  }
}

function shape(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** The transition matrix as the rules give it and as the simulation counted it, and one row. */

import { find, make } from "../../ui/frontend/dom";
import { axis, Chart, type Colours } from "./charts";

export type Move = [from: number, to: number, chance: number, seen: number];
type Cell = [from: number, to: number, chance: number];

class MatrixChart {
  private readonly chart: Chart<"line">;
  private cells: Cell[] = [];
  private colour = "";
  /** What they were last laid out for. */
  private axes?: { last: number; colours: Colours };

  constructor(canvas: HTMLCanvasElement) {
    const plugins = [{ id: "cells", afterDraw: () => this.drawCells() }];
    this.chart = new Chart(canvas, { type: "line", data: { datasets: [] }, plugins });
  }

  show(cells: Cell[], last: number, colour: string, colours: Colours): void {
    this.cells = cells;
    this.colour = colour;
    if (this.axes?.last === last && this.axes.colours === colours) {
      this.chart.draw();
      return;
    }
    this.axes = { last, colours };
    const range = { type: "linear", min: -0.5, max: last + 0.5 } as const;
    const [x, y] = [axis("To square", colours), axis("From square", colours)];
    this.chart.options = {
      events: [],
      scales: {
        x: { ...x, ...range, ticks: { ...x.ticks, precision: 0 } },
        y: { ...y, ...range, ticks: { ...y.ticks, precision: 0 }, reverse: true },
      },
      plugins: { legend: { display: false } },
    };
    this.chart.update();
  }

  /** Painted, as thousands of Chart.js's own points would take too long to lay out. */
  private drawCells(): void {
    if (!this.cells.length) return;
    const { x, y } = this.chart.scales;
    if (!x || !y) return;
    const pen = this.chart.ctx;
    const [width, height] = [x.width / (x.max - x.min), y.height / (y.max - y.min)];
    pen.save();
    pen.fillStyle = this.colour;
    for (const [from, to, chance] of this.cells) {
      pen.globalAlpha = chance ** 0.3;
      const [left, top] = [x.getPixelForValue(to - 0.5), y.getPixelForValue(from - 0.5)];
      pen.fillRect(left, top, Math.max(width, 1.5), Math.max(height, 1.5));
    }
    pen.restore();
  }
}

export class Matrices {
  private readonly exact = new MatrixChart(find("#exact-matrix"));
  private readonly counted = new MatrixChart(find("#counted-matrix"));
  private readonly choice = find<HTMLSelectElement>("#matrix-row");
  private moves: Move[] = [];
  private visits = new Map<number, number>();

  constructor() {
    this.choice.addEventListener("change", () => this.showRow());
  }

  show(moves: Move[], last: number, colours: Colours): void {
    this.moves = moves;
    this.visits = new Map();
    for (const [from, , , seen] of moves) this.visits.set(from, this.visitsTo(from) + seen);
    const exact = moves.map(([from, to, chance]): Cell => [from, to, chance]);
    const counted = moves.map(
      ([from, to, , seen]): Cell => [from, to, seen && seen / this.visitsTo(from)],
    );
    this.exact.show(exact, last, colours.accent, colours);
    this.counted.show(counted, last, colours.ladder, colours);
    const chosen = this.choice.value;
    const squares = [...this.visits.keys()].map(String);
    this.choice.replaceChildren(...squares.map((square) => new Option(square)));
    if (squares.includes(chosen)) this.choice.value = chosen;
    this.showRow();
  }

  private visitsTo(square: number): number {
    return this.visits.get(square) ?? 0;
  }

  private showRow(): void {
    const square = Number(this.choice.value);
    const visits = this.visitsTo(square);
    const body = find<HTMLTableSectionElement>("#matrix-cells");
    body.replaceChildren();
    for (const [, to, chance, seen] of this.moves.filter(([from]) => from === square)) {
      const row = body.insertRow();
      row.insertCell().textContent = String(to);
      for (const text of [chance.toFixed(4), visits ? (seen / visits).toFixed(4) : "no visit"]) {
        row.append(make("td", "number", text));
      }
    }
  }
}

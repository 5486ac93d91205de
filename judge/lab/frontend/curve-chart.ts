/** An exact curve over the turns, with the simulation's laid on it. */

import { axis, Chart, type Colours, refill } from "./chart";
import type { Completion, Curves } from "./plots";

export class CurveChart {
  private readonly chart: Chart<"line", { x: number; y: number }[]>;
  private marks: Completion["marks"] = [];
  private markColour = "";

  constructor(
    canvas: HTMLCanvasElement,
    private readonly title: string,
  ) {
    const plugins = [{ id: "marks", afterDatasetsDraw: () => this.drawMarks() }];
    this.chart = new Chart(canvas, { type: "line", data: { datasets: [] }, plugins });
  }

  show(curves: Curves & Partial<Completion>, most: number, colours: Colours): void {
    const line = (label: string, values: number[], colour: string) => ({
      label,
      data: values.map((y, index) => ({ x: curves.turns[index] ?? 0, y })),
      borderColor: colour,
      backgroundColor: colour,
      pointRadius: 0,
    });
    const unit = curves.unit ? ` × ${curves.unit}` : "";
    this.marks = curves.marks ?? [];
    this.markColour = colours.muted;
    refill(this.chart.data.datasets, [
      {
        ...line("Simulated", curves.simulated, colours.ladder),
        borderWidth: 2,
        borderDash: [4, 3],
      },
      { ...line("Exact", curves.exact, colours.accent), borderWidth: 3 },
    ]);
    this.chart.options = {
      parsing: false,
      interaction: { mode: "index", intersect: false },
      scales: {
        x: { type: "linear", ...axis(`Turn${unit}`, colours), min: 0, max: curves.turns.at(-1) },
        y: { ...axis(this.title, colours), min: 0, max: most },
      },
      plugins: {
        legend: {
          align: "end",
          reverse: true,
          labels: { color: colours.muted, boxWidth: 18, boxHeight: 0 },
        },
        tooltip: { callbacks: { title: (items) => `Turn ${items[0]?.label}${unit}` } },
      },
    };
    this.chart.update();
  }

  private drawMarks(): void {
    // The chart draws itself once before its constructor returns.
    if (!this.marks.length) return;
    const { ctx: pen, chartArea: area, scales } = this.chart;
    pen.save();
    pen.strokeStyle = this.markColour;
    pen.fillStyle = this.markColour;
    pen.font = `12px ${Chart.defaults.font.family}`;
    pen.setLineDash([2, 4]);
    for (const [index, { turn, label }] of this.marks.entries()) {
      const x = scales.x?.getPixelForValue(turn) ?? 0;
      const isOnTheRight = x > area.left + area.width * 0.6;
      pen.beginPath();
      pen.moveTo(x, area.top);
      pen.lineTo(x, area.bottom);
      pen.stroke();
      pen.textAlign = isOnTheRight ? "right" : "left";
      pen.fillText(label, x + (isOnTheRight ? -5 : 5), area.bottom - 8 - index * 18);
    }
    pen.restore();
  }
}

/** The expected turns with each die. */

import { axis, Chart, type Colours, refill } from "./chart";
import type { Bar } from "./plots";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export class SweepChart {
  private readonly chart: Chart<"bar", (number | null)[]>;

  constructor(canvas: HTMLCanvasElement) {
    this.chart = new Chart(canvas, { type: "bar", data: { datasets: [] } });
  }

  show(bars: Bar[], die: number, colours: Colours): void {
    const logarithms = bars.flatMap((bar) => bar.logarithm ?? []);
    const [least, most] = [Math.min(...logarithms), Math.max(...logarithms)];
    const inPowers = most > 5 || most - least > 2;
    const groups = [
      { label: "Your die", colour: colours.accent },
      { label: "Shortest game", colour: colours.good },
      { label: "Others", colour: colours["line-strong"] },
    ];
    const groupOf = (bar: Bar) => (bar.die === die ? 0 : bar.logarithm === least ? 1 : 2);
    const height = ({ logarithm }: Bar) =>
      logarithm === null || inPowers ? logarithm : 10 ** logarithm;
    const y = axis("Expected turns", colours);
    this.chart.data.labels = bars.map((bar) => `d${bar.die}`);
    const datasets = groups.map(({ label, colour }, group) => ({
      label,
      data: bars.map((bar) => (groupOf(bar) === group ? height(bar) : null)),
      backgroundColor: colour,
      borderRadius: 3,
      grouped: false,
    }));
    refill(this.chart.data.datasets, datasets);
    this.chart.options = {
      interaction: { mode: "index", intersect: false },
      scales: {
        x: { ...axis("Die", colours), grid: { display: false } },
        y: inPowers ? { ...y, ticks: { ...y.ticks, precision: 0, callback: powerOfTen } } : y,
      },
      plugins: {
        legend: { align: "end", labels: { color: colours.muted, boxWidth: 10, boxHeight: 10 } },
        tooltip: {
          filter: (item) => item.raw !== null,
          callbacks: { label: (item) => `${bars[item.dataIndex]?.label} turns` },
        },
      },
    };
    this.chart.update();
  }
}

function powerOfTen(exponent: number | string): string {
  return `10${[...String(exponent)].map((digit) => RAISED[Number(digit)]).join("")}`;
}

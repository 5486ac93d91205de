/** The curves and the bars, by Chart.js in the site's colours and typeface. */

import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";

Chart.register(BarController, BarElement, CategoryScale, Legend, LinearScale);
Chart.register(LineController, LineElement, PointElement, Tooltip);
Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;
Chart.defaults.locale = "en";
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;

export { Chart };

const NAMES = ["accent", "ladder", "good", "muted", "line", "line-strong"] as const;

export type Colours = Record<(typeof NAMES)[number], string>;

/** A canvas understands neither var() nor light-dark(), so an element resolves them. */
export function themeColours(): Colours {
  const probe = document.body.appendChild(document.createElement("span"));
  const pairs = NAMES.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(pairs);
}

export function onThemeChange(listener: () => void): void {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", listener);
  new MutationObserver(listener).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
}

/** Chart.js rebuilds every point and bar of a dataset that is a new object, so these are kept. */
function refill<Dataset extends object>(datasets: Dataset[], fresh: NoInfer<Dataset>[]): void {
  for (const [index, each] of fresh.entries()) {
    datasets[index] = Object.assign(datasets[index] ?? {}, each);
  }
}

export function axis(title: string, colours: Colours) {
  return {
    title: { display: true, text: title, color: colours.muted },
    ticks: { color: colours.muted, maxTicksLimit: 7, maxRotation: 0, includeBounds: false },
    grid: { color: colours.line },
    border: { color: colours["line-strong"] },
  };
}

export interface Curves {
  turns: number[];
  exact: number[];
  /** Shorter than `turns` where the simulation was stopped. */
  simulated: number[];
}

export interface Completion extends Curves {
  /** The power of ten in which turns are counted, if any. */
  unit: string;
  marks: { turn: number; label: string }[];
}

/** An exact curve over the turns, with the simulation's laid on it. */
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

export interface Bar {
  die: number;
  /** Of the expected turns, which a number may be too small to hold. Null is infinity. */
  logarithm: number | null;
  label: string;
}

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** The expected turns with each die. */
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

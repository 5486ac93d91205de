/** Chart.js in the site's colours and typeface. */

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
export function refill<Dataset extends object>(
  datasets: Dataset[],
  fresh: NoInfer<Dataset>[],
): void {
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

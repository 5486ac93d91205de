/** The Markov lab. The server words and draws the results; this adds the charts and the editing. */

import { dataOf, find } from "../../../ui/frontend/dom";
import { BoardEditor } from "../board-editor";
import {
  type Bar,
  type Completion,
  CurveChart,
  type Curves,
  onThemeChange,
  SweepChart,
  themeColours,
} from "../charts";
import { Matrices, type Move } from "../matrices";
import { Refresher } from "../refresher";
import { type Stop, TurnSlider } from "../turn-slider";

/** What the server sends for the charts and the slider. */
interface Plots {
  jumps: [from: number, to: number][];
  last: number;
  die: number;
  completion: Completion;
  standing: Stop[];
  sweep: Bar[];
  meanSquare: Curves;
  moves: Move[];
}

const form = find<HTMLFormElement>("#lab-form");
const refresher = new Refresher(form, show);
const editor = new BoardEditor(() => refresher.refreshFor(form));
const completion = new CurveChart(find("#completion-chart"), "Games won, %");
const meanSquare = new CurveChart(find("#mean-square-chart"), "Mean square");
const sweep = new SweepChart(find("#sweep-chart"));
const matrices = new Matrices();
const slider = new TurnSlider();
let plots: Plots | null = null;
let colours = themeColours();

function show(): void {
  plots = JSON.parse(find("[data-part=data]").dataset.plots ?? "null");
  if (!plots) return;
  find("#lab-panels").hidden = false;
  find("#lab-panels").classList.remove("is-blank");
  editor.follow(plots.last, plots.jumps);
  slider.show(plots.standing);
  drawCharts();
}

function drawCharts(): void {
  if (!plots) return;
  completion.show(plots.completion, 100, colours);
  meanSquare.show(plots.meanSquare, plots.last, colours);
  sweep.show(plots.sweep, plots.die, colours);
  matrices.show(plots.moves, plots.last, colours);
}

function restyle(): void {
  colours = themeColours();
  drawCharts();
}

/** The server would refuse a very large file with a page of its own, away from the lab. */
function upload(field: HTMLInputElement, file: File): void {
  const largest = Number(dataOf(field, "largest"));
  if (file.size <= largest) {
    form.submit();
    return;
  }
  field.value = "";
  refresher.refuse(`${file.name}: The file is too large: a board may take ${largest / 1024} KiB.`);
}

document.addEventListener("input", ({ target }) => {
  const field = target as HTMLInputElement;
  if (field.form !== form) return;
  if (field.type !== "file") refresher.refreshFor(field);
  else if (field.files?.[0]) upload(field, field.files[0]);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refresher.refresh();
});
find("#lab-reroll").addEventListener("click", () => {
  const seed = find<HTMLInputElement>("#id_seed");
  seed.value = String(((seed.valueAsNumber || 0) + 1) % Number(seed.max));
  refresher.refreshFor(seed);
});
onThemeChange(restyle);
show();
// A canvas keeps the typeface that it was drawn in.
document.fonts.ready.then(restyle);

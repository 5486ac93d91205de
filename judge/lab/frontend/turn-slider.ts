/** The slider over the turns, and the board that shows where the players stand. */

import { find } from "../../ui/frontend/dom";

export interface Stop {
  turn: string;
  millionths: number[];
}

const STEP_MS = 160;
// As on the boards that the server shades.
const [LIGHTEST, DARKEST] = [0.08, 0.6];

export class TurnSlider {
  private readonly slider = find<HTMLInputElement>("#standing-turn");
  private readonly button = find("#standing-play");
  private stops: Stop[] = [];
  private timer = 0;

  constructor() {
    this.slider.addEventListener("input", () => {
      this.pause();
      this.paint();
    });
    this.button.addEventListener("click", () => (this.timer ? this.pause() : this.play()));
  }

  show(stops: Stop[]): void {
    this.stops = stops;
    this.slider.max = String(stops.length - 1);
    this.paint();
  }

  private play(): void {
    if (this.slider.value === this.slider.max) this.slider.value = "0";
    this.button.textContent = "Pause";
    this.timer = setInterval(() => {
      this.slider.stepUp();
      this.paint();
      if (this.slider.value === this.slider.max) this.pause();
    }, STEP_MS);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = 0;
    this.button.textContent = "Play";
  }

  private paint(): void {
    const stop = this.stops[this.slider.valueAsNumber];
    if (!stop) return;
    const shares = stop.millionths;
    const playing = shares.slice(0, -1);
    // Against the winners, the rest would soon be too pale to see.
    const most = Math.max(...playing);
    const cells = document.querySelectorAll("#standing .cell");
    const values = document.querySelectorAll("#standing .value");
    for (const [square, share] of shares.entries()) {
      const strength = LIGHTEST + Math.min(share / (most || 1), 1) * (DARKEST - LIGHTEST);
      cells[square]?.setAttribute("fill-opacity", strength.toFixed(3));
      values[square]?.replaceChildren(brief(share));
    }
    const turns = `${stop.turn} turn${stop.turn === "1" ? "" : "s"}`;
    this.slider.setAttribute("aria-valuetext", turns);
    find("#standing-count").textContent = turns;
    find("#standing-won").textContent = percent(shares.at(-1) ?? 0);
    find("#standing-busiest").textContent = most
      ? `${playing.indexOf(most)}, with ${percent(most)}`
      : "none";
    find("#standing-used").textContent = String(shares.filter(Boolean).length);
  }
}

function percent(millionths: number): string {
  if (millionths > 0 && millionths < 100) return "less than 0.01%";
  return `${Number((millionths / 1e4).toFixed(2))}%`;
}

function brief(millionths: number): string {
  if (millionths < 500) return millionths ? "·" : "";
  return (millionths / 1e4).toFixed(millionths < 999_500 ? 1 : 0);
}

/** <study-timer>: counts down, across reloads and tabs, and suggests a hint at the end. */

import { dataOf, find } from "../../ui/frontend/dom";
import { Shelf } from "../../ui/frontend/storage";

/** A running timer has the moment at which it ends, since a hidden tab's ticks are held back. */
type Clock = { endsAt: number } | { left: number } | null;

const ACTIONS = {
  fresh: "Start the timer",
  running: "Pause the timer",
  paused: "Resume the timer",
  over: "Start the timer again",
};

export class StudyTimer extends HTMLElement {
  private readonly shelf = new Shelf("localStorage", "timer");
  private clock: Clock = null;
  private tick = 0;

  connectedCallback(): void {
    const on = (selector: string, action: () => void) =>
      find(selector, this).addEventListener("click", action);
    on("[data-toggle]", () => (this.state === "running" ? this.pause() : this.start()));
    on("[data-reset]", () => this.settle(null));
    on("[data-dismiss]", () => this.settle({ left: 0 }));
    on("[data-to-hints]", () => {
      this.settle({ left: 0 });
      document.getElementById("hints-tab")?.click();
      document.querySelector<HTMLElement>("[data-next-hint]")?.focus();
    });
    this.shelf.watch(dataOf(this, "key"), () => this.restore());
    this.restore();
  }

  pause(): void {
    if (this.clock) this.keep({ left: this.left });
  }

  private start(): void {
    this.keep({ endsAt: Date.now() + (this.left || this.length) });
  }

  private get length(): number {
    return Number(dataOf(this, "minutes")) * 60_000;
  }

  private get left(): number {
    if (!this.clock) return this.length;
    return Math.max(0, "left" in this.clock ? this.clock.left : this.clock.endsAt - Date.now());
  }

  private get state(): keyof typeof ACTIONS {
    if (!this.clock) return "fresh";
    if (!this.left) return "over";
    return "left" in this.clock ? "paused" : "running";
  }

  /** For a button that then hides itself, and would take the focus with it. */
  private settle(clock: Clock): void {
    this.keep(clock);
    find("[data-toggle]", this).focus({ preventScroll: true });
  }

  private keep(clock: Clock): void {
    this.clock = clock;
    this.shelf.write(dataOf(this, "key"), clock && JSON.stringify(clock));
    this.show();
  }

  private restore(): void {
    this.clock = JSON.parse(this.shelf.read(dataOf(this, "key")) ?? "null");
    this.show();
  }

  private show(): void {
    const { left, state } = this;
    const seconds = Math.ceil(left / 1000);
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.dataset.state = state;
    find("[role=timer]", this).textContent = digits;
    find("[data-action]", this).textContent = ACTIONS[state];
    find("[data-toggle]", this).title = ACTIONS[state];
    find("[data-reset]", this).hidden = state === "fresh" || state === "running";
    for (const part of this.querySelectorAll<HTMLElement>("[data-with-hint]")) {
      part.hidden = !document.querySelector("[data-next-hint]");
    }
    find(".time-up", this).hidden = !(state === "over" && this.clock && "endsAt" in this.clock);
    clearTimeout(this.tick);
    if (state === "running") this.tick = window.setTimeout(() => this.show(), left % 1000 || 1000);
  }
}

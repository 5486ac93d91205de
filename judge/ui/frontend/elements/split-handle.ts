/** <split-handle data-name>: divides its parent, by setting --NAME there to a percentage. */

import { dataOf } from "../dom";
import { Shelf } from "../storage";

const shelf = new Shelf("localStorage", "layout");
const STEPS: Record<string, number> = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3 };

export class SplitHandle extends HTMLElement {
  connectedCallback(): void {
    const stored = Number(shelf.read(dataOf(this, "name")));
    if (stored) this.moveTo(stored);
    this.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.choose(this.figure("now") + step);
    });
    this.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      this.setPointerCapture(event.pointerId);
    });
    this.addEventListener("pointermove", (event) => {
      if (!this.hasPointerCapture(event.pointerId) || !this.parentElement) return;
      const box = this.parentElement.getBoundingClientRect();
      const isUpright = this.getAttribute("aria-orientation") === "vertical";
      const share = isUpright ? (event.x - box.x) / box.width : (event.y - box.y) / box.height;
      this.choose(100 * share);
    });
  }

  /** Moves it for this page only, and not at all where the reader has chosen its place. */
  suggest(percent: number): void {
    if (!shelf.read(dataOf(this, "name"))) this.moveTo(percent);
  }

  private choose(percent: number): void {
    this.moveTo(percent);
    shelf.write(dataOf(this, "name"), String(this.figure("now")));
  }

  private moveTo(wanted: number): void {
    const percent = Math.min(Math.max(wanted, this.figure("min")), this.figure("max")).toFixed(1);
    this.setAttribute("aria-valuenow", percent);
    this.parentElement?.style.setProperty(`--${dataOf(this, "name")}`, `${percent}%`);
  }

  private figure(name: "now" | "min" | "max"): number {
    return Number(this.getAttribute(`aria-value${name}`));
  }
}

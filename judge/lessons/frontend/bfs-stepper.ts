/** <bfs-stepper>: plays a recorded search, forward and back. Importing this defines it. */

import { dataOf, find } from "../../ui/frontend/dom";
import { BoardForm, type Shown } from "./board-form";
import { BoardView } from "./board-view";
import { showState } from "./state-view";
import { type Step, type StepSize, Trace } from "./trace";

const PAUSE_MS: Record<StepSize, number> = { roll: 900, square: 1100, round: 1800 };
const KEYS: Record<string, string> = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  " ": "play",
};

class BfsStepper extends HTMLElement {
  connectedCallback(): void {
    new Player(this);
  }
}

class Player {
  private readonly board: HTMLElement;
  private readonly slider: HTMLInputElement;
  private readonly size: HTMLSelectElement;
  private readonly form: BoardForm;
  private shown: Shown;
  private stops: [index: number, step: Step][] = [];
  private place = 0;
  private timer = 0;

  constructor(private readonly root: HTMLElement) {
    this.board = find(".stepper-board", root);
    this.slider = find<HTMLInputElement>("[type=range]", root);
    this.size = find<HTMLSelectElement>("select", root);
    this.shown = this.readBoard();
    this.restartAt(0);
    this.form = new BoardForm(
      root,
      () => this.shown,
      (board) => this.replaceBoard(board),
    );

    for (const button of root.querySelectorAll<HTMLElement>("[data-do]")) {
      button.addEventListener("click", () => this.act(dataOf(button, "do")));
    }
    this.slider.addEventListener("input", async () => {
      const place = this.slider.valueAsNumber;
      await this.form.settle();
      this.pause();
      this.show(place);
    });
    this.size.addEventListener("change", () => this.restartAt(this.stops[this.place]?.[0] ?? 0));
    root.addEventListener("keydown", (event) => this.takeKey(event));
  }

  private readBoard(): Shown {
    const trace = new Trace(dataOf(this.board, "trace"));
    return { trace, view: new BoardView(this.board, trace) };
  }

  /** Whoever has watched to the end wants to see what the change does to the answer. */
  private replaceBoard(board: HTMLElement): void {
    if (board.dataset.trace === this.board.dataset.trace) return;
    const wasAtEnd = this.isAtEnd;
    this.board.dataset.trace = board.dataset.trace;
    this.board.replaceChildren(...board.children);
    this.shown = this.readBoard();
    this.restartAt(wasAtEnd ? Infinity : 0);
  }

  /** Goes to the last stop at or before this step of the trace. */
  private restartAt(index: number): void {
    this.pause();
    this.stops = [...this.shown.trace.stops(this.size.value as StepSize)];
    this.slider.max = String(this.stops.length - 1);
    this.show(this.stops.filter(([each]) => each <= index).length - 1);
  }

  private takeKey(event: KeyboardEvent): void {
    const action = KEYS[event.key];
    const target = event.target as HTMLElement;
    // Fields and lists that scroll have their own use for these keys, as has a button for Space.
    const isFree = target === this.board || (target.matches("[data-do]") && action !== "play");
    if (!action || !isFree || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.act(action);
  }

  private async act(action: string): Promise<void> {
    const wasPlaying = this.timer !== 0;
    await this.form.settle();
    this.pause();
    if (action === "play") {
      if (!wasPlaying) this.play();
      return;
    }
    const places = { first: 0, back: this.place - 1, forward: this.place + 1, last: Infinity };
    this.show(places[action as keyof typeof places]);
  }

  private play(): void {
    const advance = () => {
      this.show(this.place + 1);
      if (this.isAtEnd || !this.root.checkVisibility()) this.pause();
    };
    this.setTimer(window.setInterval(advance, PAUSE_MS[this.size.value as StepSize]));
    if (this.isAtEnd) this.show(0);
    else advance();
  }

  private pause(): void {
    clearInterval(this.timer);
    this.setTimer(0);
  }

  private setTimer(timer: number): void {
    this.timer = timer;
    find("[data-do=play]", this.root).textContent = timer ? "Pause" : "Play";
    // A screen reader could not keep up.
    find("[data-words]", this.root).setAttribute("aria-live", timer ? "off" : "polite");
  }

  private get isAtEnd(): boolean {
    return this.place === this.stops.length - 1;
  }

  private show(place: number): void {
    this.place = Math.max(0, Math.min(place, this.stops.length - 1));
    const step = this.stops[this.place]?.[1];
    if (!step) return;
    this.slider.value = String(this.place);
    this.slider.setAttribute("aria-valuetext", `${this.place} of ${this.slider.max}`);
    this.shown.view.show(step);
    showState(this.root, this.shown.trace, step);
  }
}

customElements.define("bfs-stepper", BfsStepper);

/** Changing a stepper's board, by typing or by pointing. The server checks and searches it. */

import { find } from "../dom";
import { getText } from "../requests";
import type { BoardView } from "./board-view";
import type { Trace } from "./trace";

const ADVICE = "Pick two squares on the board to join them, or a jump's start to remove it.";

export interface Shown {
  trace: Trace;
  view: BoardView;
}

export class BoardForm {
  private readonly form: HTMLFormElement;
  private picked: number | undefined;
  private latest = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly shown: () => Shown,
    private readonly replaceBoard: (board: HTMLElement) => void,
  ) {
    this.form = find<HTMLFormElement>("form", root);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send();
    });
    this.form.addEventListener("change", () => this.send());
    // The fields are reset only after the event.
    this.form.addEventListener("reset", () => setTimeout(() => this.send()));
    find("[data-random]", root).addEventListener("click", () => this.scatterJumps());
    find("details", root).addEventListener("toggle", () => this.pick(undefined));
    find(".stepper-board", root).addEventListener("click", (event) => this.point(event));
    this.pick(undefined);
  }

  private point(event: MouseEvent): void {
    if (!find<HTMLDetailsElement>("details", this.root).open) return;
    const { trace, view } = this.shown();
    const square = view.squareAt(event.clientX, event.clientY);
    const start = this.picked;
    this.pick(undefined);
    if (square === undefined || square === start) return;
    if (start !== undefined) {
      this.setJumps({ ...trace.jumps, [start]: square });
    } else if (square in trace.jumps) {
      const { [square]: _removed, ...rest } = trace.jumps;
      this.setJumps(rest);
    } else if (square === trace.first || square === trace.last) {
      this.advise("The first and the last square never jump. Pick another.");
    } else {
      this.pick(square);
    }
  }

  private pick(square: number | undefined): void {
    this.picked = square;
    this.shown().view.outline(square);
    this.advise(square === undefined ? ADVICE : `Now pick the square to which ${square} jumps.`);
  }

  private advise(words: string): void {
    find("[data-advice]", this.form).textContent = words;
  }

  private scatterJumps(): void {
    const { first, last: shownLast } = this.shown().trace;
    const typed = find<HTMLInputElement>("[name=last]", this.form).valueAsNumber;
    const inner = (typed > first && typed <= 1000 ? typed : shownLast) - first - 1;
    const any = () => first + 1 + Math.floor(Math.random() * inner);
    const pairs = Array.from({ length: Math.ceil(Math.sqrt(inner)) }, () => [any(), any()]);
    this.setJumps(Object.fromEntries(pairs.filter(([start, end]) => start !== end)));
  }

  private setJumps(jumps: Record<number, number>): void {
    const written = Object.entries(jumps).map((pair) => pair.join(">"));
    find<HTMLInputElement>("[name=jumps]", this.form).value = written.join(", ");
    this.send();
  }

  private async send(): Promise<void> {
    const number = ++this.latest;
    const fields = [...new FormData(this.form)].map(([name, value]) => [name, String(value)]);
    const address = `${this.form.action}?${new URLSearchParams(fields)}`;
    let refusal: string;
    try {
      const page = new DOMParser().parseFromString(await getText(address), "text/html");
      if (number !== this.latest) return;
      refusal = find("bfs-stepper [role=alert]", page).textContent ?? "";
      if (!refusal) this.replaceBoard(find(".stepper-board", page));
    } catch (error) {
      refusal = (error as Error).message;
    }
    const alert = find("[role=alert]", this.form);
    alert.textContent = refusal;
    alert.hidden = !refusal;
    this.pick(undefined);
    // On the stepper's own page, the address keeps the board for a reload or a link.
    if (!refusal && address.startsWith(`${location.origin}${location.pathname}?`)) {
      history.replaceState(null, "", address);
    }
  }
}

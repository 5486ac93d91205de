/** Changing a stepper's board, by typing or by pointing. The server checks and searches it. */

import { find } from "../../ui/frontend/dom";
import { getText } from "../../ui/frontend/requests";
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
  /** The fields as they were last sent. It is empty if no answer came. */
  private sent: string;
  private answered = Promise.resolve();
  private released = Promise.resolve();

  constructor(
    private readonly root: HTMLElement,
    private readonly shown: () => Shown,
    private readonly replaceBoard: (board: HTMLElement) => void,
  ) {
    this.form = find<HTMLFormElement>("form", root);
    this.sent = this.address();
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
    root.addEventListener("pointerdown", (event) => this.holdStill(event));
    this.pick(undefined);
  }

  /** Waits until the board is the one that is typed, or that one has been refused. */
  async settle(): Promise<void> {
    this.send();
    let awaited: Promise<void>;
    do {
      awaited = this.answered;
      await awaited;
    } while (awaited !== this.answered);
  }

  /** A press sends the field that it leaves. If the answer moved its target, no click would come. */
  private holdStill(event: PointerEvent): void {
    if (event.button !== 0 || !(event.target as Element).closest("button, .stepper-board")) return;
    const listening = new AbortController();
    this.released = new Promise<void>((resolve) => {
      for (const ending of ["pointerup", "pointercancel"]) {
        addEventListener(ending, () => setTimeout(resolve), { signal: listening.signal });
      }
    }).then(() => listening.abort());
  }

  private async point(event: MouseEvent): Promise<void> {
    if (!find<HTMLDetailsElement>("details", this.root).open) return;
    const square = this.shown().view.squareAt(event.clientX, event.clientY);
    await this.settle();
    const { trace } = this.shown();
    const start = this.picked;
    this.pick(undefined);
    if (square === undefined || square === start || square > trace.last) return;
    if (!find("[role=alert]", this.form).hidden) {
      this.advise("The board is not yet the one that you typed. Mend that first, or press Reset.");
    } else if (start !== undefined) {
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

  private address(): string {
    const fields = [...new FormData(this.form)].map(([name, value]) => [name, String(value)]);
    return `${this.form.action}?${new URLSearchParams(fields)}`;
  }

  private send(): void {
    if (this.address() === this.sent) return;
    this.sent = this.address();
    this.answered = this.fetchBoard(this.sent);
  }

  private async fetchBoard(address: string): Promise<void> {
    const number = ++this.latest;
    const answer = await getText(address).catch((error: Error) => error);
    await this.released;
    if (number !== this.latest) return;
    let refusal: string;
    if (answer instanceof Error) {
      refusal = answer.message;
      this.sent = "";
    } else {
      const page = new DOMParser().parseFromString(answer, "text/html");
      refusal = find("bfs-stepper [role=alert]", page).textContent ?? "";
      if (!refusal) this.replaceBoard(find(".stepper-board", page));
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

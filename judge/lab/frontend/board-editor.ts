/** Clicks on the board, which rewrite the field that lists its jumps. */

import { find } from "../../ui/frontend/dom";

export class BoardEditor {
  private readonly board = find("#board");
  private readonly field = find<HTMLTextAreaElement>("#id_jumps");
  private readonly status = find("#lab-status");
  private readonly undo = find("#lab-undo");
  private earlier: string[] = [];
  private chosen: number | null = null;
  private last = 0;
  /** Null while the field holds something that the server has yet to read. */
  private jumps: Map<number, number> | null = null;
  /** The clicks made meanwhile. */
  private waiting: number[] = [];

  constructor(private readonly onEdit: () => void) {
    this.board.addEventListener("click", ({ target }) => {
      const cell = (target as Element).closest<SVGElement>("[data-square]");
      if (cell) this.click(Number(cell.dataset.square));
    });
    this.field.addEventListener("input", () => {
      this.jumps = null;
      this.waiting = [];
      this.earlier = [];
      this.undo.hidden = true;
      this.choose(null, "");
    });
    this.undo.addEventListener("click", () => {
      this.jumps = null;
      this.write(this.earlier.pop() ?? this.field.value, "");
      if (this.undo.hidden) this.field.focus();
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.choose(null, ""));
  }

  /** Tells it of the board that was just drawn. */
  follow(last: number, jumps: [number, number][]): void {
    this.last = last;
    this.jumps = new Map(jumps);
    if (this.chosen !== null && this.chosen >= last) this.choose(null, "");
    this.outline();
    for (const square of this.waiting.splice(0)) if (square <= last) this.click(square);
  }

  private click(square: number): void {
    const { jumps, chosen } = this;
    if (!jumps) {
      this.waiting.push(square);
      this.choose(null, "Finish the list of jumps first.");
    } else if (chosen === square) {
      this.choose(null, "");
    } else if (chosen !== null) {
      jumps.set(chosen, square);
      this.store(jumps, `Added a ${named(chosen, square)}.`);
    } else if (jumps.has(square)) {
      const words = `Removed the ${named(square, jumps.get(square) ?? 0)}.`;
      jumps.delete(square);
      this.store(jumps, words);
    } else if (square === 0 || square === this.last) {
      this.choose(null, "A jump may end on this square, but cannot start on it.");
    } else {
      this.choose(square, `Now click the square that ${square} should jump to.`);
    }
  }

  private store(jumps: Map<number, number>, words: string): void {
    this.earlier.push(this.field.value);
    const inOrder = [...jumps].sort(([one], [other]) => one - other);
    this.write(inOrder.map(([from, to]) => `${from}>${to}`).join(" "), words);
  }

  private write(text: string, words: string): void {
    this.field.value = text;
    this.undo.hidden = this.earlier.length === 0;
    this.choose(null, words);
    this.onEdit();
  }

  private choose(square: number | null, words: string): void {
    this.chosen = square;
    this.status.textContent = words;
    this.outline();
  }

  private outline(): void {
    this.board.querySelector(".is-chosen")?.classList.remove("is-chosen");
    this.board.querySelector(`[data-square="${this.chosen}"]`)?.classList.add("is-chosen");
  }
}

function named(from: number, to: number): string {
  return `${to > from ? "ladder" : "snake"} from ${from} to ${to}`;
}

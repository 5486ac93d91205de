/** What Run tries: the examples, or inputs of the learner's own, which are kept like drafts. */

import { dataOf, find } from "../../ui/frontend/dom";
import type { DraftPanel } from "./draft-history";
import type { DraftStatus } from "./draft-status";
import type { Drafts } from "./drafts/drafts";
import { InputDrawings } from "./input-drawings";

interface Kept {
  isOwn: boolean;
  texts: string[];
  /** The places of those that Run does not try. */
  leftOut?: number[];
}

export class InputPanel implements DraftPanel {
  readonly kind = "inputs";
  readonly kindLabel = "your own inputs";
  private readonly root = find("#input-panel");
  private readonly ownChoice = find<HTMLInputElement>("[name=tried][value=own]", this.root);
  private readonly list = find("#own-inputs");
  private readonly addButton = find("#add-input");
  private readonly blank = find(".own-input", this.list).cloneNode(true);
  private readonly drawings = new InputDrawings(this.list);

  constructor(
    private readonly drafts: Drafts,
    private readonly status: DraftStatus,
  ) {
    this.show(drafts.textOf(this.kind));
    drafts.watch((kind) => kind === this.kind && this.show(drafts.textOf(kind)));
    this.root.addEventListener("input", () => this.changed());
    this.addButton.addEventListener("click", () => {
      this.add(this.boxes.at(-1)?.value ?? "").focus();
      this.changed();
    });
    this.list.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest("[data-remove]");
      if (!button) return;
      button.closest(".own-input")?.remove();
      drafts.closeVersion(this.kind);
      this.changed();
      this.addButton.focus();
    });
    document.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>("[data-try-input]");
      if (!button) return;
      // On other pages, and without scripts, a link does this by opening the workspace.
      event.preventDefault();
      this.offer(dataOf(button, "tryInput"));
    });
    if (this.list.dataset.offered) this.offer(this.list.dataset.offered);
  }

  /** Undefined means the examples. */
  get inputs(): string[] | undefined {
    if (!this.ownChoice.checked) return undefined;
    return this.boxes.filter((box) => tickOf(box).checked).map((box) => box.value);
  }

  preview(text: string | null): string {
    return text ? (JSON.parse(text) as Kept).texts.join("\n\n") : "";
  }

  restore(text: string | null): void {
    this.show(text);
    this.ownChoice.checked = true;
    this.drafts.closeVersion(this.kind);
    this.changed();
    this.drafts.closeVersion(this.kind);
  }

  private get boxes(): HTMLTextAreaElement[] {
    return [...this.list.querySelectorAll("textarea")];
  }

  /** Run then tries it alone, as another may be half typed. It replaces one only for lack of room. */
  private offer(text: string): void {
    const { boxes } = this;
    const box =
      boxes.find((each) => each.value === text) ??
      boxes.find(isUntouched) ??
      (this.addButton.hidden ? boxes.at(-1) : undefined) ??
      this.add(text);
    box.value = text;
    for (const each of this.boxes) tickOf(each).checked = each === box;
    this.ownChoice.checked = true;
    find("#input-tab").click();
    this.drafts.closeVersion(this.kind);
    this.changed();
    box.focus();
  }

  private show(stored: string | null): void {
    if (stored) {
      const kept: Kept = JSON.parse(stored);
      const examples = this.root.querySelector<HTMLInputElement>("[name=tried][value=examples]");
      (kept.isOwn || !examples ? this.ownChoice : examples).checked = true;
      this.list.replaceChildren();
      for (const [place, text] of kept.texts.entries()) {
        tickOf(this.add(text)).checked = !kept.leftOut?.includes(place);
      }
    }
    this.arrange();
  }

  private add(text: string): HTMLTextAreaElement {
    const row = this.list.appendChild(this.blank.cloneNode(true) as HTMLElement);
    const box = find<HTMLTextAreaElement>("textarea", row);
    box.value = text;
    return box;
  }

  private changed(): void {
    this.arrange();
    const { boxes } = this;
    const kept: Kept = {
      isOwn: this.ownChoice.checked,
      texts: boxes.map((box) => box.value),
      leftOut: boxes.flatMap((box, place) => (tickOf(box).checked ? [] : [place])),
    };
    if (this.drafts.save(this.kind, JSON.stringify(kept), boxes.every(isUntouched))) {
      this.status.changed();
    }
  }

  /** Only those that Run tries are numbered, so that the numbers are those of its result. */
  private arrange(): void {
    const ticks = this.boxes.map(tickOf);
    if (ticks[0] && !ticks.some((tick) => tick.checked)) ticks[0].checked = true;
    const ticked = ticks.filter((tick) => tick.checked);
    for (const tick of ticks) {
      const row = tick.closest(".own-input") as HTMLElement;
      const name = tick.checked ? `Input ${ticked.indexOf(tick) + 1}` : "Input left out";
      find("[data-label]", row).textContent = name;
      find("[data-remove]", row).setAttribute("aria-label", `Remove ${name.toLowerCase()}`);
      find("[data-remove]", row).hidden = find("[data-tick]", row).hidden = ticks.length === 1;
      tick.disabled = tick.checked && ticked.length === 1;
    }
    this.addButton.hidden = ticks.length >= Number(dataOf(this.list, "most"));
    if (this.ownChoice.checked) this.drawings.refresh();
  }
}

function tickOf(box: HTMLTextAreaElement): HTMLInputElement {
  return find("[type=checkbox]", box.closest(".own-input") as HTMLElement);
}

function isUntouched(box: HTMLTextAreaElement): boolean {
  return [box.defaultValue.trim(), ""].includes(box.value.trim());
}

/** What Run tries: the examples, or inputs of the learner's own, which are kept like drafts. */

import { dataOf, find } from "../dom";
import type { Drafts } from "./drafts";
import { InputDrawings } from "./input-drawings";

interface Kept {
  isOwn: boolean;
  texts: string[];
}

export class InputPanel {
  private readonly root = find("#input-panel");
  private readonly ownChoice = find<HTMLInputElement>("[name=tried][value=own]", this.root);
  private readonly list = find("#own-inputs");
  private readonly addButton = find("#add-input");
  private readonly blank = find(".own-input", this.list).cloneNode(true);
  private readonly drawings = new InputDrawings(this.list);

  constructor(private readonly drafts: Drafts) {
    this.restore(drafts.claimFromGuest("inputs") ?? drafts.work.read("inputs"));
    this.root.addEventListener("input", () => this.changed());
    this.addButton.addEventListener("click", () => {
      this.add(this.texts.at(-1) ?? "").focus();
      this.changed();
    });
    this.list.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest("[data-remove]");
      if (!button) return;
      button.closest(".own-input")?.remove();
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
    if (this.ownChoice.checked) this.drawings.refresh();
  }

  /** Undefined means the examples. */
  get inputs(): string[] | undefined {
    return this.ownChoice.checked ? this.texts : undefined;
  }

  private get texts(): string[] {
    return [...this.list.querySelectorAll("textarea")].map((box) => box.value);
  }

  /** It joins the learner's own inputs, and replaces one only where there is no more room. */
  private offer(text: string): void {
    const boxes = [...this.list.querySelectorAll("textarea")];
    const box =
      boxes.find((each) => each.value === text) ??
      boxes.find((each) => each.value === each.defaultValue || !each.value.trim()) ??
      (this.addButton.hidden ? boxes.at(-1) : undefined) ??
      this.add(text);
    box.value = text;
    this.ownChoice.checked = true;
    find("#input-tab").click();
    this.changed();
    box.focus();
  }

  private restore(stored: string | null): void {
    if (stored) {
      const kept: Kept = JSON.parse(stored);
      if (kept.isOwn) this.ownChoice.checked = true;
      this.list.replaceChildren();
      for (const text of kept.texts) this.add(text);
      this.changed();
    }
  }

  private add(text: string): HTMLTextAreaElement {
    const row = this.list.appendChild(this.blank.cloneNode(true) as HTMLElement);
    const box = find<HTMLTextAreaElement>("textarea", row);
    box.value = text;
    return box;
  }

  private changed(): void {
    const rows = [...this.list.children];
    rows.forEach((row, index) => {
      find("[data-label]", row).textContent = `Input ${index + 1}`;
      find("[data-remove]", row).setAttribute("aria-label", `Remove input ${index + 1}`);
      find("[data-remove]", row).hidden = rows.length === 1;
    });
    this.addButton.hidden = rows.length >= Number(dataOf(this.list, "most"));
    const kept: Kept = { isOwn: this.ownChoice.checked, texts: this.texts };
    this.drafts.work.write("inputs", JSON.stringify(kept));
    if (kept.isOwn) this.drawings.refresh();
  }
}

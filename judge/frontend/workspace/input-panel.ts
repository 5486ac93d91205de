/** What Run tries: the examples, or inputs of the learner's own, which are kept like drafts. */

import { dataOf, find } from "../dom";
import type { Drafts } from "./drafts";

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
  }

  /** Undefined means the examples. */
  get inputs(): string[] | undefined {
    return this.ownChoice.checked ? this.texts : undefined;
  }

  private get texts(): string[] {
    return [...this.list.querySelectorAll("textarea")].map((box) => box.value);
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
  }
}

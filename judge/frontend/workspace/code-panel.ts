/** The editor with its toolbar: the language, its draft, and changes that can be taken back. */

import { dataOf, find } from "../dom";
import { Editor } from "../editor/editor";
import type { Drafts } from "./drafts";

export class CodePanel {
  private readonly picker = find<HTMLSelectElement>("#language");
  private readonly undoNotice = find("#undo-notice");
  private readonly status = find("#draft-status");
  private readonly editor = new Editor(find("#editor"), () => this.save());
  // Languages whose text the browser refused to store, so that the editor has the only copy.
  private readonly unsaved = new Set<string>();
  private isCatchingUp = false;

  constructor(private readonly drafts: Drafts) {
    const handedIn = find<HTMLTextAreaElement>("#source");
    this.picker.value = this.firstLanguage();
    this.open();
    if (handedIn.dataset.origin) this.replace(handedIn.defaultValue, handedIn.dataset.origin);

    this.picker.addEventListener("change", () => this.open());
    find("#reset").addEventListener("click", (event) => {
      event.preventDefault();
      this.replace(this.starterCode, "Reset to the starter code.");
    });
    find("button", this.undoNotice).addEventListener("click", () => this.editor.undo());
    for (const { value } of this.picker.options) {
      drafts.work.watch(`code:${value}`, () => value === this.language && this.catchUp());
    }
    addEventListener("beforeunload", (event) => this.unsaved.size > 0 && event.preventDefault());
  }

  get language(): string {
    return this.picker.value;
  }

  get source(): string {
    return this.editor.text;
  }

  save(): void {
    if (this.isCatchingUp) return;
    const draft = this.source === this.starterCode ? null : this.source;
    const isSaved = this.drafts.work.write(`code:${this.language}`, draft);
    if (isSaved) this.unsaved.delete(this.language);
    else this.unsaved.add(this.language);
    this.undoNotice.hidden = true;
    this.status.textContent = isSaved ? "Draft saved" : "Not saved: browser storage is full or off";
    this.status.className = isSaved ? "muted" : "mark tone-bad";
  }

  private get starterCode(): string {
    return dataOf(find("option:checked", this.picker), "starter");
  }

  private get storedText(): string {
    return this.drafts.work.read(`code:${this.language}`) ?? this.starterCode;
  }

  private firstLanguage(): string {
    const served = find<HTMLOptionElement>("option[selected]", this.picker).value;
    const remembered = [
      this.drafts.claimFromGuest("language"),
      this.drafts.work.read("language"),
      this.drafts.choices.read("language"),
    ];
    if ("isChosen" in this.picker.dataset) return served;
    const usable = [...this.picker.options].filter((each) => !each.disabled);
    return remembered.find((name) => usable.some((each) => each.value === name)) ?? served;
  }

  private open(): void {
    this.editor.open(this.language, this.storedText);
    this.catchUp();
    this.undoNotice.hidden = true;
    this.drafts.work.write("language", this.language);
    this.drafts.choices.write("language", this.language);
    const asGuest = this.drafts.claimFromGuest(`code:${this.language}`);
    if (asGuest !== null) this.replace(asGuest, "Kept the code that you wrote before logging in.");
  }

  /** Takes up what another tab saved, so that this one does not write an older text over it. */
  private catchUp(): void {
    if (this.unsaved.has(this.language)) return;
    // Saved again, the text could land after the other tab's next keystroke, and erase it.
    this.isCatchingUp = true;
    this.editor.replace(this.storedText);
    this.isCatchingUp = false;
  }

  private replace(text: string, notice: string): void {
    if (!this.editor.replace(text)) return;
    this.undoNotice.hidden = false;
    find("span", this.undoNotice).textContent = notice;
  }
}

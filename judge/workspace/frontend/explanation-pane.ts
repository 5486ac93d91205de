/** Shows what explains the last submission: beside the editor, or below it on a small screen. */

import { find } from "../../ui/frontend/dom";

// As in workspace.css.
const sideBySide = matchMedia("(min-width: 56rem) and (min-height: 28rem)");

export class ExplanationPane {
  private readonly tab = find("#explanation-tab");
  private readonly beside = find("#explanation-panel");
  private readonly below = find("#explanation-below");
  private shown: HTMLElement | null = null;

  constructor() {
    sideBySide.addEventListener("change", () => this.place());
    this.takeFrom(this.beside);
  }

  get isOpen(): boolean {
    return !this.beside.hidden;
  }

  /** Moves a new result's explanation here. One that has only its title clears the pane. */
  takeFrom(result: HTMLElement): void {
    const fresh = result.querySelector<HTMLElement>("[data-explanation]");
    if (!fresh) return;
    this.shown?.remove();
    this.shown = fresh.childElementCount > 1 ? fresh : null;
    this.place();
    this.beside.scrollTop = 0;
    const isWanted = fresh.matches("[data-opens-pane], :has([data-opens-pane])");
    const isTypingThere = Boolean(this.beside.parentElement?.querySelector("textarea:focus"));
    if (!this.tab.hidden && isWanted && !isTypingThere) this.tab.click();
  }

  private place(): void {
    const home = sideBySide.matches ? this.beside : this.below;
    if (this.shown && this.shown.parentElement !== home) home.replaceChildren(this.shown);
    this.tab.hidden = !this.shown || home !== this.beside;
    this.below.hidden = !this.shown || home !== this.below;
    if (this.tab.hidden && this.isOpen) find("#statement-tab").click();
  }
}

/** A place for what is read with the code: a tab beside the editor, or a card below it on a phone. */

import { find } from "../../ui/frontend/dom";

// As in workspace.css.
const sideBySide = matchMedia("(min-width: 56rem) and (min-height: 28rem)");

export class SidePane {
  protected readonly tab: HTMLElement;
  protected readonly beside: HTMLElement;
  private readonly below: HTMLElement;
  private content: HTMLElement | null = null;
  private tabBefore = find("#statement-tab");

  constructor(name: string) {
    this.tab = find(`#${name}-tab`);
    this.beside = find(`#${name}-panel`);
    this.below = find(`#${name}-below`);
    sideBySide.addEventListener("change", () => this.place());
  }

  /** Whether it is on show beside the editor. */
  get isOpen(): boolean {
    return !this.beside.hidden;
  }

  /** With nothing to hold, it is gone. */
  hold(content: HTMLElement | null): void {
    this.content?.remove();
    this.content = content;
    this.place();
    this.beside.scrollTop = 0;
  }

  open(): void {
    if (this.tab.hidden) {
      this.below.scrollIntoView();
    } else if (!this.isOpen) {
      this.tabBefore = find("[aria-selected=true]", this.tab.parentElement as HTMLElement);
      this.tab.click();
    }
  }

  private place(): void {
    const home = sideBySide.matches ? this.beside : this.below;
    if (this.content && this.content.parentElement !== home) home.replaceChildren(this.content);
    this.tab.hidden = !this.content || home !== this.beside;
    this.below.hidden = !this.content || home !== this.below;
    if (this.tab.hidden && this.isOpen) {
      (this.tabBefore.hidden ? find("#statement-tab") : this.tabBefore).click();
    }
  }
}

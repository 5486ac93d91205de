/** Holds what explains the last submission, so that it outlasts later runs. */

import { SidePane } from "./side-pane";

export class ExplanationPane extends SidePane {
  constructor() {
    super("explanation");
    this.takeFrom(this.beside);
  }

  /** Moves a new result's explanation here. One that has only its title clears the pane. */
  takeFrom(result: HTMLElement): void {
    const fresh = result.querySelector<HTMLElement>("[data-explanation]");
    if (!fresh) return;
    this.hold(fresh.childElementCount > 1 ? fresh : null);
    const isWanted = fresh.matches("[data-opens-pane], :has([data-opens-pane])");
    const isTypingThere = Boolean(this.beside.parentElement?.querySelector("textarea:focus"));
    if (!this.tab.hidden && isWanted && !isTypingThere) this.open();
  }
}

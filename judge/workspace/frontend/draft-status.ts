/** Says where the drafts are. "Draft saved" means that the account has them. */

import { find } from "../../ui/frontend/dom";
import { owner } from "../../ui/frontend/owner";
import type { Drafts } from "./drafts/drafts";

const REASONS: Record<number, string> = {
  0: "It is sent when Ladder can be reached.",
  401: "It is sent when you log in again.",
};

export class DraftStatus {
  private readonly status = find("#draft-status");
  private readonly warning = find("#draft-warning");
  private isWaiting = false;

  constructor(private readonly drafts: Drafts) {
    drafts.outbox.onAnswer = (version, failure) => {
      if (version.problem !== drafts.problem) return;
      if (failure) this.warn(REASONS[failure.status] ?? failure.message);
      else this.showIfSaved();
    };
    // Another tab may be the one that sends it.
    addEventListener("storage", () => this.isWaiting && this.showIfSaved());
    addEventListener("beforeunload", (event) => drafts.outbox.isAtRisk && event.preventDefault());
  }

  changed(): void {
    this.isWaiting = Boolean(owner);
    if (owner) this.status.textContent = "Saving…";
    else if (this.drafts.outbox.isAtRisk) this.warn("The browser’s storage is full or off.");
    else this.show("Kept in this tab");
  }

  /** For one who asks to save, and may have changed nothing. */
  confirm(): void {
    if (owner) this.showIfSaved();
    else this.changed();
  }

  private showIfSaved(): void {
    this.isWaiting = this.drafts.unsent.length > 0;
    if (!this.isWaiting) this.show("Draft saved");
  }

  private show(text: string): void {
    this.status.textContent = text;
    this.warning.hidden = true;
  }

  private warn(reason: string): void {
    this.isWaiting = Boolean(owner);
    const place = this.drafts.outbox.isAtRisk ? "not saved" : "kept in this browser only";
    this.status.textContent = "";
    this.warning.textContent = `Your draft is ${place}. ${reason}`;
    this.warning.hidden = false;
  }
}

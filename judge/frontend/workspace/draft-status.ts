/** Says where the drafts are. "Draft saved" means that the account has them. */

import { find } from "../dom";
import type { Drafts } from "../drafts/drafts";
import { owner } from "../owner";

const REASONS: Record<number, string> = {
  0: "It is sent when Ladder can be reached.",
  401: "It is sent when you log in again.",
};

export class DraftStatus {
  private readonly status = find("#draft-status");
  private readonly warning = find("#draft-warning");

  constructor(private readonly drafts: Drafts) {
    drafts.outbox.onAnswer = (version, failure) => {
      if (version.problem !== drafts.problem) return;
      if (failure) this.warn(REASONS[failure.status] ?? failure.message);
      else if (drafts.unsent.length === 0) this.show("Draft saved");
    };
    addEventListener("beforeunload", (event) => drafts.outbox.isAtRisk && event.preventDefault());
  }

  changed(): void {
    if (owner) this.status.textContent = "Saving…";
    else if (this.drafts.outbox.isAtRisk) this.warn("The browser’s storage is full or off.");
    else this.show("Kept in this tab");
  }

  private show(text: string): void {
    this.status.textContent = text;
    this.warning.hidden = true;
  }

  private warn(reason: string): void {
    const place = this.drafts.outbox.isAtRisk ? "not saved" : "kept in this browser only";
    this.status.textContent = "";
    this.warning.textContent = `Your draft is ${place}. ${reason}`;
    this.warning.hidden = false;
  }
}

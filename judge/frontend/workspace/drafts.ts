/** Where unfinished work is kept: in this browser, apart for each user and each problem. */

import { Shelf } from "../storage";

export class Drafts {
  /** The owner's work on this problem. */
  readonly work: Shelf;
  /** The owner's choices across problems. */
  readonly choices: Shelf;
  private readonly guestWork: Shelf;

  /** A guest, whose `owner` is empty, could be anyone: their work stays in this one tab. */
  constructor(owner: string, problem: string, review: string) {
    this.guestWork = new Shelf("sessionStorage", `guest:work:${problem}`);
    this.work = owner ? new Shelf("localStorage", `${owner}:work:${problem}`) : this.guestWork;
    this.choices = new Shelf("localStorage", `${owner || "guest"}:choices`);
    if (review) {
      // A review has a shelf of its own, emptied for each new one, so the draft stays as it is.
      this.work = new Shelf("localStorage", `${owner}:review:${problem}`);
      if (this.work.read("review") !== review) this.work.clear();
      this.work.write("review", review);
    }
  }

  /** Hands over, once, what was written in this tab before logging in. */
  claimFromGuest(key: string): string | null {
    if (this.work === this.guestWork || this.work.read("review")) return null;
    const value = this.guestWork.read(key);
    this.guestWork.write(key, null);
    return value;
  }
}

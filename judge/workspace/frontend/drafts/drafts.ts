/** The drafts of one problem, kept in step with other tabs and browsers: the last typed counts. */

import { getJson, newKey } from "../../../ui/frontend/requests";
import { changeBetween } from "../../../ui/frontend/text-change";
import type { Outbox, Unsent, Version } from "./outbox";

const VERSION_LENGTH_MS = 5 * 60_000;
// Deleting half of a text leaves it as a version, if that is within these numbers of characters.
const SMALLEST_LOSS = 8;
const LARGEST_LOSS = 200;

/** The version that this page is writing. */
interface OpenVersion {
  key: string;
  review: string;
  startedAt: number;
}

export class Drafts {
  /** What the account held where a guest's work has just taken its place. */
  readonly beforeLogin = new Map<string, string | null>();
  private readonly latest = new Map<string, Version>();
  private readonly open = new Map<string, OpenVersion>();
  // The text before the deleting began, which may go on one character at a time.
  private readonly fullest = new Map<string, string>();
  private readonly listeners: ((kind: string) => void)[] = [];

  /** `review` names the review that is under way, if any. It can end while the page is open. */
  constructor(
    readonly outbox: Outbox,
    readonly problem: string,
    private readonly isInAccount: boolean,
    readonly review: () => string,
    served: Version[],
  ) {
    for (const version of served) this.adopt(version);
    for (const version of this.unsent) {
      const before = this.textOf(version.kind);
      if (this.adopt(version) && version.isFromGuest) this.beforeLogin.set(version.kind, before);
    }
    outbox.watch((version) => version.problem === problem && this.adopt(version));
  }

  /** The newest first. */
  get current(): Version[] {
    return [...this.latest.values()].sort((one, other) => other.typed_at_ms - one.typed_at_ms);
  }

  get unsent(): Unsent[] {
    return this.outbox.versions.filter((version) => version.problem === this.problem);
  }

  textOf(kind: string): string | null {
    return this.latest.get(kind)?.text ?? null;
  }

  /** Hears of drafts that were changed elsewhere. */
  watch(listener: (kind: string) => void): void {
    this.listeners.push(listener);
  }

  /** Returns false if that is the draft already. */
  save(kind: string, text: string | null, isUntouched: boolean): boolean {
    const previous = this.textOf(kind);
    if (text === previous) return false;
    const fullest = this.fullest.get(kind);
    if (fullest && isMuchLost(fullest, text ?? "")) {
      if (fullest !== previous) this.write(kind, fullest, false);
      this.open.delete(kind);
      // What is left is all in that version, so deleting on needs no other.
      this.fullest.set(kind, "");
    }
    const hasGained = changeBetween(previous ?? "", text ?? "").inserted !== "";
    if (text && (hasGained || !this.fullest.has(kind))) this.fullest.set(kind, text);
    this.write(kind, text, isUntouched);
    this.outbox.sendAtNextPause();
    return true;
  }

  /** Leaves the draft's text in its history, whatever is saved next. */
  closeVersion(kind: string): void {
    this.open.delete(kind);
    this.fullest.delete(kind);
  }

  async catchUp(): Promise<void> {
    // If the account cannot be reached, the next save says so.
    const versions = await this.fetch(`?review=${this.review()}`).catch(() => []);
    for (const version of versions) this.adopt(version);
  }

  /** The newest first, each text once. A review shows nothing that was written before it. */
  async history(kind: string): Promise<Version[]> {
    const unsent = this.unsent.filter((version) => version.kind === kind);
    const all = [...unsent, ...(await this.fetch(`/${kind}`))]
      .filter((version) => !this.review() || version.review === this.review())
      .sort((one, other) => other.typed_at_ms - one.typed_at_ms);
    return all.filter(({ text }, place) => all.findIndex((each) => each.text === text) === place);
  }

  private async fetch(part: string): Promise<Version[]> {
    if (!this.isInAccount) return [];
    return (await getJson<{ items: Version[] }>(`/api/v1/me/drafts/${this.problem}${part}`)).items;
  }

  private write(kind: string, text: string | null, isUntouched: boolean): void {
    const review = this.review();
    let open = this.open.get(kind);
    if (open?.review !== review || Date.now() - open.startedAt > VERSION_LENGTH_MS) {
      open = { key: newKey(), review, startedAt: Date.now() };
      this.open.set(kind, open);
    }
    // Later than what it was typed over, even if that came from a clock which runs ahead.
    const typed_at_ms = Math.max(Date.now(), (this.latest.get(kind)?.typed_at_ms ?? 0) + 1);
    const version = { kind, review, text, typed_at_ms };
    this.latest.set(kind, version);
    this.outbox.add({ ...version, problem: this.problem, key: open.key, isUntouched });
  }

  private adopt(version: Version): boolean {
    const isNewer = version.typed_at_ms > (this.latest.get(version.kind)?.typed_at_ms ?? -1);
    if (!isNewer || version.review !== this.review()) return false;
    this.latest.set(version.kind, version);
    this.closeVersion(version.kind);
    for (const listener of this.listeners) listener(version.kind);
    return true;
  }
}

function isMuchLost(old: string, text: string): boolean {
  const { start, end } = changeBetween(old, text);
  return end - start >= Math.min(LARGEST_LOSS, Math.max(SMALLEST_LOSS, old.length / 2));
}

/** The versions of drafts that the account does not have yet. Any page of their owner sends them. */

import { onLogin } from "../../../ui/frontend/owner";
import { postJson, RequestError } from "../../../ui/frontend/requests";
import { Shelf } from "../../../ui/frontend/storage";

const TYPING_PAUSE_MS = 1000;
const LONGEST_WAIT_MS = 5000;
const RETRY_MS = 4000;
// Sending the same again cannot help: its text is refused, or its problem is withdrawn.
const LASTING_REFUSALS = [400, 404, 413];

export interface Version {
  /** A language, or `inputs`. */
  kind: string;
  review: string;
  /** Null stands for the starter code. */
  text: string | null;
  typed_at_ms: number;
  saved_at?: string;
}

export interface Unsent extends Version {
  problem: string;
  key: string;
  /** It holds no more than the page began with. */
  isUntouched?: boolean;
  isFromGuest?: boolean;
}

export class Outbox {
  onAnswer: (version: Unsent, failure?: RequestError) => void = () => {};
  /** The account has it, but only in its history. */
  onOvertaken: () => void = () => {};
  private readonly shelf: Shelf;
  // Those that the browser refused to store, so that this page has the only copy.
  private readonly inMemory = new Map<string, Unsent>();
  private readonly tried = new Map<string, number>();
  private readonly refused = new Map<string, Unsent>();
  private timer = 0;
  private dueBy = Infinity;

  /** A guest, whose `owner` is empty, could be anyone: their work stays in this one tab. */
  constructor(private readonly owner: string) {
    this.shelf = new Shelf(owner ? "localStorage" : "sessionStorage", `${owner || "guest"}:unsent`);
  }

  /** The newest first. */
  get versions(): Unsent[] {
    const names = new Set([...this.shelf.keys(), ...this.inMemory.keys()]);
    const all = [...names].flatMap((name) => this.read(name) ?? []);
    return all.sort((one, other) => other.typed_at_ms - one.typed_at_ms);
  }

  get isAtRisk(): boolean {
    return this.inMemory.size > 0;
  }

  /** Returns false if the browser refused to store it. */
  add(version: Unsent): boolean {
    const isStored = this.shelf.write(nameOf(version), JSON.stringify(version));
    if (isStored) this.inMemory.delete(nameOf(version));
    else this.inMemory.set(nameOf(version), version);
    return isStored;
  }

  remove(version: Unsent): void {
    const name = nameOf(version);
    if ((this.read(name)?.typed_at_ms ?? 0) > version.typed_at_ms) return;
    this.shelf.write(name, null);
    this.inMemory.delete(name);
  }

  /** Hears of what other tabs add. */
  watch(listener: (version: Unsent) => void): void {
    this.shelf.watchAll((value) => listener(JSON.parse(value)));
  }

  /** Sends what is waiting: now, when the page is left, and when an ended login is renewed. */
  keepSending(): void {
    this.send();
    onLogin(() => this.send());
    addEventListener("blur", () => this.send());
    addEventListener("pagehide", () => this.send());
    document.addEventListener("visibilitychange", () => this.send());
  }

  sendAtNextPause(): void {
    this.dueBy = Math.min(this.dueBy, performance.now() + LONGEST_WAIT_MS);
    this.sendIn(Math.min(TYPING_PAUSE_MS, this.dueBy - performance.now()));
  }

  async send(): Promise<void> {
    clearTimeout(this.timer);
    this.dueBy = Infinity;
    for (const version of this.owner ? this.versions : []) {
      if ((this.tried.get(nameOf(version)) ?? -1) >= version.typed_at_ms) continue;
      this.tried.set(nameOf(version), version.typed_at_ms);
      try {
        await this.put(version);
        this.onAnswer(version);
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        this.onAnswer(version, error);
        if (!LASTING_REFUSALS.includes(error.status)) {
          this.tried.delete(nameOf(version));
          if (error.isPassing) this.sendIn(RETRY_MS);
          return;
        }
        this.refused.set(nameOf(version), version);
      }
    }
  }

  private async put(version: Unsent): Promise<void> {
    const { problem, kind, review, key, text, typed_at_ms } = version;
    const address = `/api/v1/me/drafts/${problem}/${kind}`;
    const body = { review, key, text, typed_at_ms };
    const answer = await postJson<{ is_current: boolean }>(address, body, "PUT");
    this.remove(version);
    if (!answer.is_current && !this.versions.length) this.onOvertaken();
    // A refused text waits here only until its writer has mended it.
    for (const earlier of this.refused.values()) {
      const isSameDraft = earlier.problem === problem && earlier.kind === kind;
      if (isSameDraft && earlier.typed_at_ms < typed_at_ms) this.remove(earlier);
    }
  }

  private sendIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), delayMs);
  }

  private read(name: string): Unsent | null {
    return this.inMemory.get(name) ?? JSON.parse(this.shelf.read(name) ?? "null");
  }
}

function nameOf({ problem, kind, key }: Unsent): string {
  return `${problem}:${kind}:${key}`;
}

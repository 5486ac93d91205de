/** The private note. It is saved as it is typed, and kept in the browser until the server has it. */

import { find } from "../../ui/frontend/dom";
import { onLogin } from "../../ui/frontend/owner";
import { postJson, RequestError } from "../../ui/frontend/requests";
import type { Shelf } from "../../ui/frontend/storage";
import { changeBetween } from "../../ui/frontend/text-change";

const TYPING_PAUSE_MS = 600;
const RETRY_MS = 4000;

interface Note {
  text: string;
  version: number;
}

interface Edit extends Note {
  base?: string;
}

export class NotePanel {
  private readonly field = find<HTMLTextAreaElement>("#note textarea");
  private readonly status = find("#note-status");
  private version = Number(find<HTMLInputElement>("#note [name=version]").value);
  private base?: string = find<HTMLInputElement>("#note [name=base]").value;
  // The keys of what earlier pages could not send.
  private readonly leftovers: string[];
  // Each page has its own copy, so that two tabs which cannot save do not erase each other's.
  private readonly key = `${Date.now()}-${Math.random()}`;
  private isAtRisk = false;
  private isSending = false;
  private timer = 0;

  constructor(
    private readonly address: string,
    private readonly unsent: Shelf,
  ) {
    this.leftovers = unsent.keys().sort();
    this.takeUpLeftover();
    this.field.addEventListener("input", () => this.keep(TYPING_PAUSE_MS));
    onLogin(() => this.field.value !== this.base && this.sendIn(0));
    addEventListener("beforeunload", (event) => this.isAtRisk && event.preventDefault());
  }

  private get edit(): Edit {
    return { text: this.field.value, version: this.version, base: this.base };
  }

  /** One at a time, as each was edited from its own version. */
  private takeUpLeftover(): void {
    const key = this.leftovers.shift();
    if (!key) return;
    const left: Edit | null = JSON.parse(this.unsent.read(key) ?? "null");
    if (!left) {
      this.takeUpLeftover();
      return;
    }
    this.field.value = left.text;
    this.version = left.version;
    this.base = left.base;
    this.unsent.write(key, null);
    this.keep(0);
  }

  private keep(delayMs: number): void {
    this.isAtRisk = !this.unsent.write(this.key, JSON.stringify(this.edit));
    this.show("Saving…");
    this.sendIn(delayMs);
  }

  private sendIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), delayMs);
  }

  private async send(): Promise<void> {
    if (this.isSending) return;
    const sent = this.edit;
    this.isSending = true;
    try {
      this.takeAnswer(sent, await postJson<Note>(this.address, sent, "PUT"));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const reason = error.status === 401 ? "You are logged out." : error.message;
      this.show(`${this.isAtRisk ? "Not saved" : "Kept in this browser only"}. ${reason}`, true);
      if (error.isPassing || this.field.value !== sent.text) this.sendIn(RETRY_MS);
    } finally {
      this.isSending = false;
    }
  }

  /** The answer holds what was written elsewhere meanwhile, too. */
  private takeAnswer(sent: Edit, stored: Note): void {
    const isMerged = stored.text !== sent.text;
    if (this.field.value !== sent.text) {
      // With the old version, the server merges what has been typed since as well.
      if (!isMerged) this.version = stored.version;
      this.base = sent.text;
      this.keep(TYPING_PAUSE_MS);
      return;
    }
    const { start, end, inserted } = changeBetween(sent.text, stored.text);
    if (isMerged) this.field.setRangeText(inserted, start, end);
    this.version = stored.version;
    this.base = stored.text;
    this.unsent.write(this.key, null);
    this.isAtRisk = false;
    this.show(isMerged ? "Saved, together with what you wrote elsewhere" : "Saved");
    this.takeUpLeftover();
  }

  private show(text: string, isFailure = false): void {
    this.status.textContent = text;
    this.status.className = isFailure ? "push mark tone-bad" : "push muted";
  }
}

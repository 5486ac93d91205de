/** The private note. It is saved as it is typed, and kept in the browser until the server has it. */

import { find } from "../dom";
import { postJson, RequestError } from "../requests";
import type { Shelf } from "../storage";

const TYPING_PAUSE_MS = 600;
const RETRY_MS = 4000;

interface Note {
  text: string;
  version: number;
}

export class NotePanel {
  private readonly field = find<HTMLTextAreaElement>("#note textarea");
  private readonly status = find("#note-status");
  private version = Number(find<HTMLInputElement>("#note [name=version]").value);
  // Each page has its own copy, so that two tabs which cannot save do not erase each other's.
  private readonly key = `${Date.now()}-${Math.random()}`;
  private isAtRisk = false;
  private isSending = false;
  private timer = 0;

  constructor(
    private readonly address: string,
    private readonly unsent: Shelf,
  ) {
    this.takeUpUnsent();
    this.field.addEventListener("input", () => this.keep(TYPING_PAUSE_MS));
    addEventListener("beforeunload", (event) => this.isAtRisk && event.preventDefault());
  }

  private get note(): Note {
    return { text: this.field.value, version: this.version };
  }

  private takeUpUnsent(): void {
    const keys = this.unsent.keys().sort();
    if (keys.length === 0) return;
    const notes: Note[] = keys.map((key) => JSON.parse(this.unsent.read(key) ?? ""));
    this.field.value = [...new Set(notes.map((note) => note.text))].join("\n\n");
    this.version = Math.min(...notes.map((note) => note.version));
    for (const key of keys) this.unsent.write(key, null);
    this.keep(0);
  }

  private keep(delayMs: number): void {
    this.isAtRisk = !this.unsent.write(this.key, JSON.stringify(this.note));
    this.show("Saving…");
    this.sendIn(delayMs);
  }

  private sendIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), delayMs);
  }

  private async send(): Promise<void> {
    if (this.isSending) return;
    const sent = this.note;
    this.isSending = true;
    try {
      this.takeAnswer(sent, await postJson<Note>(this.address, sent, "PUT"));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const reason = error.status === 401 ? "You are logged out." : error.message;
      this.show(`${this.isAtRisk ? "Not saved" : "Kept in this browser only"}. ${reason}`, true);
      const isTextRefused = error.status === 400 || error.status === 413;
      if (!isTextRefused || this.field.value !== sent.text) this.sendIn(RETRY_MS);
    } finally {
      this.isSending = false;
    }
  }

  /** What was written elsewhere meanwhile comes back in front of the text that was sent. */
  private takeAnswer(sent: Note, stored: Note): void {
    this.version = stored.version;
    const added = stored.text.slice(0, stored.text.length - sent.text.length);
    if (added) this.field.setRangeText(added, 0, 0);
    if (this.field.value !== stored.text) {
      this.keep(TYPING_PAUSE_MS);
      return;
    }
    this.unsent.write(this.key, null);
    this.isAtRisk = false;
    this.show(added ? "Saved, together with what you wrote elsewhere" : "Saved");
  }

  private show(text: string, isFailure = false): void {
    this.status.textContent = text;
    this.status.className = isFailure ? "push mark tone-bad" : "push muted";
  }
}

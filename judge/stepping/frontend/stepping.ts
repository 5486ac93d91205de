/** Answers each "Step through it": has the code traced, and keeps the player true to the editor. */

import { loginNotice, noticeOf } from "../../results/frontend/result-view";
import { dataOf, find, fromTemplate, make } from "../../ui/frontend/dom";
import type { Editor } from "../../ui/frontend/editor/editor";
import { owner } from "../../ui/frontend/owner";
import { RequestError } from "../../ui/frontend/requests";
import type { Player } from "./player";
import { type Recording, record, type Subject } from "./recording";

interface Code {
  readonly editor: Editor;
  readonly kind: string;
  readonly source: string;
  readonly canTrace: boolean;
  visit(language: string, source: string, notice: string): void;
  watch(listener: () => void): void;
}

interface Pane {
  hold(content: HTMLElement | null): void;
  open(): void;
}

/** One showing of the pane. `player` comes with the steps. */
interface Showing {
  subject: Subject;
  root: HTMLElement;
  player?: Player;
}

export class Stepping {
  private shown?: Showing;
  private opener?: HTMLElement;

  constructor(
    private readonly workspace: HTMLElement,
    private readonly code: Code,
    private readonly pane: Pane,
  ) {
    workspace.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>("[data-step]");
      if (!button) return;
      event.preventDefault();
      this.opener = button;
      if (button.dataset.submission) this.startOnCounterexample(button);
      else this.start(button.dataset.input ?? boxBeside(button).value);
    });
    code.watch(() => this.followEditor());
    this.followEditor();
    if (location.hash === "#step-through") {
      workspace.querySelector<HTMLElement>("[data-step][data-submission]")?.click();
    }
  }

  /** Edits are likely a try at mending the fault, so they stay, and the submission is offered. */
  private startOnCounterexample(link: HTMLElement): void {
    const language = dataOf(link, "language");
    const source = dataOf(link, "source");
    const input = dataOf(link, "input");
    const startOnSubmitted = () => {
      const notice = `This is submission ${dataOf(link, "submission")}.`;
      this.code.visit(language, source, `${notice} It becomes your draft if you edit it.`);
      this.start(input);
    };
    if (language !== this.code.kind) startOnSubmitted();
    else this.start(input, source === this.code.source ? undefined : startOnSubmitted);
  }

  private async start(input: string, startOnSubmitted?: () => void): Promise<void> {
    const { kind: language, source } = this.code;
    const subject = { problem: dataOf(this.workspace, "problem"), language, source, input };
    // A double click is one request.
    const isUnderWay =
      JSON.stringify(subject) === JSON.stringify(this.shown?.subject) &&
      this.shown?.root.querySelector("[data-waiting]");
    if (isUnderWay) {
      this.pane.open();
      return;
    }
    const showing = { subject, root: this.makeRoot(input, startOnSubmitted) };
    this.show(showing);
    const waiting = find("[data-waiting]", showing.root);
    const say = (words: string) => find(":scope > :last-child", waiting).replaceChildren(words);
    say("Recording the steps…");
    const stage = find("[data-stage]", showing.root);
    try {
      if (owner) await this.load(showing, stage, say);
      else stage.append(loginNotice());
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      stage.append(noticeOf(error));
    } finally {
      waiting.remove();
    }
  }

  private async load(
    showing: Showing,
    stage: HTMLElement,
    say: (words: string) => void,
  ): Promise<void> {
    const [recording, { Player }] = await Promise.all([record(showing.subject, say), loadPlayer()]);
    if (showing !== this.shown) return;
    const { trace } = recording;
    const ending = endingOf(recording);
    if (trace?.trace.length) {
      showing.player = new Player(trace, showing.subject.source, this.code.editor, ending);
      stage.append(showing.player.root);
      this.followEditor();
      // One who has gone back to typing meanwhile is left there.
      if (document.activeElement === showing.root) showing.player.focus();
    } else {
      const reason = trace?.trace_cut_short;
      stage.append(reason ? make("p", "notice tone-warning", reason) : "", ending);
    }
  }

  private makeRoot(input: string, startOnSubmitted?: () => void): HTMLElement {
    const root = fromTemplate("#stepping-template");
    find("[data-input-line]", root).textContent = input.slice(0, 300) || "an empty input";
    find("[data-input-text]", root).textContent = input;
    find("[data-stale] button", root).addEventListener("click", () => this.start(input));
    if (startOnSubmitted) {
      find("[data-differs] button", root).addEventListener("click", startOnSubmitted);
    } else {
      find("[data-differs]", root).remove();
    }
    find("[data-close]", root).addEventListener("click", () => {
      this.show(undefined);
      (this.opener?.offsetParent ? this.opener : find("#run")).focus();
    });
    return root;
  }

  private show(showing: Showing | undefined): void {
    this.shown?.player?.setInEditor(false);
    this.shown = showing;
    this.pane.hold(showing?.root ?? null);
    if (!showing) return;
    this.pane.open();
    showing.root.focus({ preventScroll: true });
    this.followEditor();
  }

  private followEditor(): void {
    this.workspace.classList.toggle("can-trace", this.code.canTrace);
    if (!this.shown) return;
    const { subject, root, player } = this.shown;
    const isInEditor = subject.language === this.code.kind && subject.source === this.code.source;
    find("[data-stale]", root).hidden = isInEditor;
    find("[data-stale] button", root).hidden = !this.code.canTrace;
    root.querySelector("[data-differs]")?.toggleAttribute("hidden", !isInEditor);
    player?.setInEditor(isInEditor);
  }
}

function boxBeside(button: HTMLElement): HTMLTextAreaElement {
  return find("textarea", button.parentElement as HTMLElement);
}

function loadPlayer(): Promise<{ Player: typeof Player }> {
  return import("./player").catch(() => {
    throw new RequestError("The player could not be loaded. Reload the page and try again.", 0);
  });
}

/** An element that gets the verdict when there is one. */
function endingOf(recording: Recording): HTMLElement {
  const ending = make("div", "result", make("p", "muted small", "Waiting for the verdict…"));
  recording.ending().then(
    (html) => {
      ending.innerHTML = html;
    },
    (error) => {
      if (!(error instanceof RequestError)) throw error;
      ending.replaceChildren(noticeOf(error));
    },
  );
  return ending;
}

/** The place where a result appears: first its progress, then the verdict or what went wrong. */

import { dataOf, find, fromTemplate } from "../../ui/frontend/dom";
import { RequestError } from "../../ui/frontend/requests";
import { follow, type Kind, type Result } from "./follow";

const LONG_WAIT_MS = 8000;
const LONG_SEND_MS = 1500;

export class ResultView {
  private readonly content: HTMLElement;

  /** `onFinished` hears of every result, even one that a later one has pushed out of view. */
  constructor(
    private readonly root: HTMLElement,
    private readonly onFinished: (kind: Kind, result: Result) => void = () => {},
  ) {
    this.content = find("[data-result]", root);
    const { pendingKind, pendingId } = this.content.dataset;
    if (pendingId) this.track(pendingKind as Kind, Promise.resolve({ id: Number(pendingId) }));
  }

  async track(kind: Kind, receipt: Promise<{ id: number }>): Promise<void> {
    const pending = fromTemplate("#pending-template");
    const started = Date.now();
    this.content.replaceChildren(pending);
    this.announce("Judging");
    let latest: Result | undefined;
    const timers = [
      setTimeout(() => latest && showProgress(pending, latest, LONG_WAIT_MS), LONG_WAIT_MS),
      setTimeout(() => showStage(pending, "Still sending"), LONG_SEND_MS),
    ];
    try {
      const { id } = await receipt;
      clearTimeout(timers.pop());
      const { result, html } = await follow(kind, id, {
        onProgress: (news) => {
          latest = news;
          showProgress(pending, news, Date.now() - started);
        },
        onDisconnected: () => {
          latest = undefined;
          showNote(pending, "disconnected");
        },
      });
      if (pending.isConnected) {
        this.content.innerHTML = html;
        this.announce(find(".verdict-text", this.content).textContent);
      }
      this.onFinished(kind, result);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (pending.isConnected) this.showNotice(noticeOf(error));
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  askToLogIn(): void {
    this.showNotice(loginNotice());
  }

  private showNotice(notice: HTMLElement): void {
    this.announce("");
    this.content.replaceChildren(notice);
  }

  private announce(text: string): void {
    find("[data-announcement]", this.root).textContent = text;
  }
}

export function loginNotice(): HTMLElement {
  return fromTemplate("#login-template");
}

export function noticeOf(error: RequestError): HTMLElement {
  if (error.status === 401) return loginNotice();
  const notice = fromTemplate("#error-template");
  find("[data-reason]", notice).textContent = error.message;
  return notice;
}

function showProgress(pending: HTMLElement, result: Result, elapsedMs: number): void {
  const isQueued = result.status === "queued";
  const bar = find<HTMLProgressElement>("progress", pending);
  bar.max = Math.max(result.total, 1);
  bar.value = result.passed;
  showStage(pending, isQueued ? "In the queue" : "Judging");
  find("[data-count]", pending).textContent = `${result.passed} of ${result.total} cases`;
  showNote(pending, isQueued && elapsedMs >= LONG_WAIT_MS ? "slow" : null);
}

function showStage(pending: HTMLElement, text: string): void {
  find("[data-stage]", pending).textContent = text;
}

function showNote(pending: HTMLElement, name: string | null): void {
  for (const note of pending.querySelectorAll<HTMLElement>("[data-note]")) {
    note.hidden = dataOf(note, "note") !== name;
  }
}

/** Keeps the page true to the form. One request is out at a time, and only the newest is shown. */

import { dataOf, find, make } from "../../ui/frontend/dom";
import { getText, RequestError } from "../../ui/frontend/requests";

const FIELDS = ["last", "jumps", "die", "games", "seed"];
// A jump is incomplete at most keys on the way to it, so a complaint waits for a pause.
const COMPLAINT_DELAY_MS = 600;
// Fading repaints every picture, which a quick answer should not wait for.
const FADE_DELAY_MS = 400;
const RETRY_DELAYS_MS = [1000, 2000, 4000];

export class Refresher {
  private isBusy = false;
  private timer = 0;
  private fading = 0;
  private faultsPlace = "#board-faults";

  constructor(
    private readonly form: HTMLFormElement,
    private readonly onSwap: () => void,
  ) {}

  /** Whatever is wrong will be said beside the part of the form that has been changed. */
  refreshFor(changed: Element): void {
    this.faultsPlace = changed.closest("#simulation") ? "#simulation-faults" : "#board-faults";
    this.refresh();
  }

  /** Says why a board was not sent. */
  refuse(words: string): void {
    this.faultsPlace = "#board-faults";
    this.showFaults(make("p", "notice tone-bad", words));
  }

  async refresh(attempt = 0): Promise<void> {
    clearTimeout(this.timer);
    this.fading ||= setTimeout(() => find("main").classList.add("is-stale"), FADE_DELAY_MS);
    if (this.isBusy) return;
    const address = this.address();
    this.isBusy = true;
    const answer = await getText(address).catch((error: RequestError) => error);
    this.isBusy = false;
    if (address !== this.address()) return this.refresh();
    if (answer instanceof RequestError) this.fail(answer, attempt);
    else await this.show(new DOMParser().parseFromString(answer, "text/html"), address);
  }

  private address(): string {
    const values = FIELDS.map((name) => [name, find<HTMLInputElement>(`#id_${name}`).value]);
    return `${this.form.action}?${new URLSearchParams(values)}`;
  }

  private async show(page: Document, address: string): Promise<void> {
    if (!page.querySelector("[data-plots]")) {
      this.timer = setTimeout(() => this.complain(page), COMPLAINT_DELAY_MS);
      return;
    }
    this.complain(page);
    // What the learner is looking at is painted first, and the rest follows a frame later.
    const parts = [...document.querySelectorAll<HTMLElement>("[data-part]")];
    const inView = parts.filter(isInView);
    const update = (part: HTMLElement) =>
      patch(part, find(`[data-part="${dataOf(part, "part")}"]`, page));
    inView.forEach(update);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (address !== this.address()) return;
    parts.filter((part) => !inView.includes(part)).forEach(update);
    history.replaceState(null, "", this.form.action + dataOf(find("[data-plots]"), "query"));
    clearTimeout(this.fading);
    this.fading = 0;
    find("main").className = find("main", page).className;
    this.onSwap();
  }

  /** Takes over the page's complaints, of which there may be none. */
  private complain(page: Document): void {
    this.showFaults(...find("#lab-faults", page).children);
    for (const name of FIELDS) {
      find(`#id_${name}`).ariaInvalid = find(`#id_${name}`, page).ariaInvalid;
    }
  }

  private showFaults(...notices: Element[]): void {
    const [faults, place] = [find("#lab-faults"), find(this.faultsPlace)];
    const before = faults.textContent;
    if (faults.parentElement !== place) place.append(faults);
    faults.replaceChildren(...notices);
    const isNews = notices.length > 0 && faults.textContent !== before;
    if (isNews) faults.scrollIntoView({ block: "nearest" });
  }

  private fail(error: RequestError, attempt: number): void {
    const words = error.status === 503 ? "The lab is busy. Try again in a moment." : error.message;
    this.showFaults(make("p", "notice tone-bad", words));
    const delay = RETRY_DELAYS_MS[attempt];
    if (error.isPassing && delay) this.timer = setTimeout(() => this.refresh(attempt + 1), delay);
  }
}

/** The board of players is sent blank, and would flicker if it were painted before it is filled. */
function isInView(part: HTMLElement): boolean {
  const { top, bottom } = part.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && part.dataset.part !== "standing";
}

/** Most of a board is as it was, and what is left alone need not be laid out again. */
function patch(old: ChildNode, fresh: ChildNode): void {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element) || old.tagName !== fresh.tagName) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  for (const [index, child] of olds.entries()) {
    const counterpart = freshes[index];
    if (counterpart) patch(child, counterpart);
    else child.remove();
  }
  old.append(...freshes.slice(olds.length));
}

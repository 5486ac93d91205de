/** <explanation-part>: starts a submission's line or growth, waits for it, and shows it. */

import { persist } from "../../results/frontend/follow";
import { dataOf, find } from "../../ui/frontend/dom";
import { getJson, getText, postJson, RequestError } from "../../ui/frontend/requests";

const POLL_SECONDS = 15;

export class ExplanationPart extends HTMLElement {
  private isBusy = false;

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      if (!(event.target as Element).closest("[data-ask]")) return;
      event.preventDefault();
      this.showAfter(() => postJson(`/api/v1/${this.address}`, {}));
    });
  }

  connectedCallback(): void {
    // On a submission's own page. The workspace marks the line in its editor.
    const line = this.querySelector<HTMLElement>(".found-line")?.dataset.line;
    if (line) document.querySelector(`pre#source > :nth-child(${line})`)?.classList.add("faulty");
    if ("isPending" in this.dataset) this.showAfter(() => this.waitForTheEnd());
  }

  private get address(): string {
    return dataOf(this, "address");
  }

  private async waitForTheEnd(): Promise<void> {
    const poll = () => getJson<{ status: string }>(`/api/v1/${this.address}?wait=${POLL_SECONDS}`);
    try {
      while (this.isConnected && (await persist(poll)).status === "pending");
    } catch (error) {
      // A rejudge has taken it away. The panel then offers it anew.
      if (!(error instanceof RequestError && error.status === 404)) throw error;
    }
  }

  private async showAfter(step: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      await step();
      if (this.isConnected) this.show(await persist(() => getText(`/${this.address}/`)));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.complain(error);
    } finally {
      this.isBusy = false;
    }
  }

  private show(html: string): void {
    const { parentElement, address } = this;
    if (!parentElement || !this.isConnected) return;
    const hadFocus = this.contains(document.activeElement);
    this.outerHTML = html;
    const part = parentElement.querySelector(`[data-address="${address}"]`);
    const headline = part?.querySelector<HTMLElement>("[data-headline]");
    if (hadFocus) headline?.focus();
    else if (headline) find("[data-announcement]").textContent = headline.textContent;
    part?.dispatchEvent(new Event("explained", { bubbles: true }));
  }

  private complain(error: RequestError): void {
    const alert = find("[role=alert]", this);
    const advice = "isPending" in this.dataset ? "open this submission" : "press the button";
    alert.textContent =
      error.status === 401
        ? `You are logged out. Log in, in another tab, and then ${advice} again.`
        : error.message;
    alert.hidden = false;
    this.querySelector(".diagnosis-waiting")?.remove();
  }
}

/** <pending-diagnosis>: waits for a submission's diagnosis, and puts it in its own place. */

import { dataOf, find } from "../../ui/frontend/dom";
import { getJson, getText, RequestError } from "../../ui/frontend/requests";
import { persist } from "./follow";

const POLL_SECONDS = 15;

interface Diagnosed {
  diagnosis: { status: "pending" | "finished" } | null;
}

export class PendingDiagnosis extends HTMLElement {
  private isWaiting = false;

  async connectedCallback(): Promise<void> {
    // The workspace moves it, which connects it again.
    if (this.isWaiting) return;
    this.isWaiting = true;
    try {
      const html = await this.waitForPanel(dataOf(this, "submission"));
      if (this.isConnected) this.show(html);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.textContent = `The diagnosis cannot be shown. ${error.message}`;
    }
  }

  private async waitForPanel(id: string): Promise<string> {
    const address = `/api/v1/submissions/${id}?wait=${POLL_SECONDS}&until=diagnosis`;
    while (this.isConnected) {
      const { diagnosis } = await persist(() => getJson<Diagnosed>(address));
      if (diagnosis?.status !== "pending")
        return persist(() => getText(`/submissions/${id}/diagnosis/`));
    }
    return "";
  }

  private show(html: string): void {
    const result = this.parentElement;
    this.outerHTML = html;
    const headline = result?.querySelector("[data-headline]");
    if (headline) find("[data-announcement]").textContent = headline.textContent;
  }
}

/** The earlier versions of a draft, any of which can be brought back. */

import { find, fromTemplate } from "../../ui/frontend/dom";
import type { Drafts } from "./drafts/drafts";
import type { Version } from "./drafts/outbox";

const LONGEST_PREVIEW = 5000;

export interface DraftPanel {
  readonly kind: string;
  readonly kindLabel: string;
  preview(text: string | null): string;
  restore(text: string | null): void;
}

export function enableHistory(button: HTMLElement, drafts: Drafts, panel: DraftPanel): void {
  const popover = find("#versions");
  const list = find("ol", popover);
  const message = find("[role=status]", popover);

  function item(version: Version): HTMLElement {
    const row = fromTemplate("#version-template");
    const isCurrent = version.text === drafts.textOf(panel.kind);
    const moment = new Date(version.typed_at_ms || version.saved_at || Date.now());
    find<HTMLTimeElement>("time", row).dateTime = moment.toISOString();
    find("[data-review]", row).hidden = !version.review;
    find("[data-current]", row).hidden = !isCurrent;
    find("pre", row).textContent = panel.preview(version.text).slice(0, LONGEST_PREVIEW);
    find("button", row).hidden = isCurrent;
    find("button", row).addEventListener("click", () => {
      popover.hidePopover();
      panel.restore(version.text);
    });
    return row;
  }

  button.addEventListener("click", async () => {
    find("h2", popover).textContent = `History: ${panel.kindLabel}`;
    list.replaceChildren();
    message.textContent = "Loading…";
    try {
      list.replaceChildren(...(await drafts.history(panel.kind)).map(item));
      message.textContent = list.children.length ? "" : "Nothing has been typed here yet.";
    } catch (error) {
      message.textContent = (error as Error).message;
    }
  });
}

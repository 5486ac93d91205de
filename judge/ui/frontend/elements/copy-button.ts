/** <copy-button data-target="id">: its button copies that element's text. */

import { dataOf, find } from "../dom";

export class CopyButton extends HTMLElement {
  connectedCallback(): void {
    const label = find("[aria-live]", this);
    const restingText = label.textContent;
    find("button", this).addEventListener("click", async () => {
      const target = find(`#${dataOf(this, "target")}`);
      try {
        await navigator.clipboard.writeText(target.textContent ?? "");
        label.textContent = "Copied";
      } catch {
        // Browsers keep the clipboard from sites that are served without HTTPS.
        getSelection()?.selectAllChildren(target);
        label.textContent = "Selected: copy it now";
      }
      setTimeout(() => label.replaceChildren(restingText ?? ""), 2500);
    });
  }
}

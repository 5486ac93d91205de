/** Shows the statement as the server will render it, while it is typed. */

import { dataOf, find } from "../dom";

const PAUSE_MS = 250;

export function enablePreview(preview: HTMLElement): void {
  const area = find<HTMLTextAreaElement>("textarea[name=statement]");
  let timer = 0;
  let latest = 0;

  async function refresh(): Promise<void> {
    const number = ++latest;
    const csrfmiddlewaretoken = find<HTMLInputElement>("[name=csrfmiddlewaretoken]").value;
    const body = new URLSearchParams({ statement: area.value, csrfmiddlewaretoken });
    const response = await fetch(dataOf(preview, "preview"), { method: "POST", body });
    const html = await response.text();
    // The server has sanitised it.
    if (number === latest && response.ok && !response.redirected) preview.innerHTML = html;
  }

  area.addEventListener("input", () => {
    clearTimeout(timer);
    // If it fails, the last preview stays until the next key.
    timer = window.setTimeout(() => refresh().catch(() => {}), PAUSE_MS);
  });
}

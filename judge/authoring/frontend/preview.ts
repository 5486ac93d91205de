/** Shows the statement as the server will render it, while it is typed. */

import { dataOf, find } from "../../ui/frontend/dom";
import { postForm } from "../../ui/frontend/requests";

const PAUSE_MS = 250;

export function enablePreview(preview: HTMLElement): void {
  const area = find<HTMLTextAreaElement>("textarea[name=statement]");
  let timer = 0;
  let latest = 0;

  async function refresh(): Promise<void> {
    const number = ++latest;
    const html = await postForm(dataOf(preview, "preview"), { statement: area.value });
    // The server has sanitised it.
    if (number === latest) preview.innerHTML = html;
  }

  function refreshSoon(): void {
    clearTimeout(timer);
    // If it fails, the last preview stays until the next key.
    timer = window.setTimeout(() => refresh().catch(() => {}), PAUSE_MS);
  }

  if (area.value !== area.defaultValue) refreshSoon();
  area.addEventListener("input", refreshSoon);
}

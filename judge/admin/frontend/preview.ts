/** Shows a text as the server will render it, while it is typed. */

import { dataOf, find } from "../../ui/frontend/dom";
import { postForm } from "../../ui/frontend/requests";

const PAUSE_MS = 250;

/** `name` is that of the text's field. */
export function enablePreview(preview: HTMLElement, name: string, onShown = () => {}): void {
  const area = find<HTMLTextAreaElement>(`textarea[name=${name}]`);
  let timer = 0;
  let latest = 0;

  async function refresh(): Promise<void> {
    const number = ++latest;
    const html = await postForm(dataOf(preview, "preview"), { [name]: area.value });
    if (number !== latest) return;
    // The server has sanitised it.
    preview.innerHTML = html;
    onShown();
  }

  function refreshSoon(): void {
    clearTimeout(timer);
    // If it fails, the last preview stays until the next key.
    timer = window.setTimeout(() => refresh().catch(() => {}), PAUSE_MS);
  }

  if (area.value !== area.defaultValue) refreshSoon();
  area.addEventListener("input", refreshSoon);
}

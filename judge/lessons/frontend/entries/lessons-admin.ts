/** The admin's form for a lesson or a list: a preview that follows the text, and snippets. */

import { enablePreview } from "../../../admin/frontend/preview";
import { dataOf, find } from "../../../ui/frontend/dom";

const area = find<HTMLTextAreaElement>("textarea[name=text]");
const preview = find("[data-preview]");

/** Scrolls the preview, and not the page, if the part that is being edited is out of sight. */
function followCaret(): void {
  const line = area.value.slice(0, area.selectionStart).split("\n").length;
  const parts = [...preview.querySelectorAll<HTMLElement>("[data-line]")];
  const part = parts.filter((each) => Number(each.dataset.line) <= line).at(-1);
  if (!part) return;
  const frame = find(".material-preview");
  const [outer, inner] = [frame.getBoundingClientRect(), part.getBoundingClientRect()];
  const margin = outer.height / 4;
  if (inner.bottom < outer.top + margin || inner.top > outer.bottom - margin) {
    frame.scrollBy(0, inner.top - outer.top - margin);
  }
}

function selectLine(line: number): void {
  const lines = area.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  // A browser scrolls to the caret on focus, but not to a selection.
  area.setSelectionRange(end, end);
  area.focus();
  area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
}

/** On lines of its own, below the caret's. */
function insert(snippet: string): void {
  const lineEnd = `${area.value}\n`.indexOf("\n", area.selectionEnd);
  area.setSelectionRange(lineEnd, lineEnd);
  area.focus();
  // Unlike setRangeText, this can be undone.
  document.execCommand("insertText", false, lineEnd ? `\n${snippet}` : snippet.trimStart());
}

/** Not the next free number, which may be that of a removed question, and bring its answers. */
function withNewName(snippet: string): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return snippet.replace("name-it", `q-${random.toString(36)}`);
}

area.setSelectionRange(area.value.length, area.value.length);
area.addEventListener("click", followCaret);
enablePreview(preview, "text", followCaret);
preview.addEventListener("click", (event) => {
  const { goTo } = (event.target as HTMLElement).dataset;
  if (goTo) selectLine(Number(goTo));
});
for (const button of document.querySelectorAll<HTMLElement>("[data-insert]")) {
  button.addEventListener("click", () => {
    const picker = button.parentElement?.querySelector("select");
    const snippet = picker ? picker.value : withNewName(dataOf(button, "insert"));
    if (snippet) insert(snippet);
    else picker?.focus();
  });
}

/** Marks the line that was found in the workspace's editor, for as long as that is true. */

import { dataOf, find } from "../../ui/frontend/dom";
import type { CodePanel } from "../../workspace/frontend/code-panel";

const LOOK = "cm-suspect-line";

/** Call what it returns when another submission's explanation has come. */
export function enableLineMark(workspace: HTMLElement, code: CodePanel): () => void {
  const found = () => workspace.querySelector<HTMLElement>(".found-line");

  function mark(): void {
    const panel = found();
    const isInEditor = panel?.dataset.language === code.kind && sourceOf(panel) === code.source;
    code.editor.markLine(LOOK, panel && isInEditor ? Number(dataOf(panel, "line")) : null);
    if (panel) find("[data-elsewhere]", panel).hidden = isInEditor;
  }

  workspace.addEventListener("explained", (event) => {
    if ((event.target as HTMLElement).contains(found())) mark();
  });
  workspace.addEventListener("click", (event) => {
    const panel = found();
    if (!panel || !(event.target as HTMLElement).closest("[data-elsewhere] button")) return;
    const notice = "This is the code that you submitted. It becomes your draft if you edit it.";
    code.visit(dataOf(panel, "language"), sourceOf(panel), notice);
    mark();
  });
  mark();
  return mark;
}

function sourceOf(panel: HTMLElement): string {
  return dataOf(panel, "source").replace(/\r\n?/g, "\n");
}

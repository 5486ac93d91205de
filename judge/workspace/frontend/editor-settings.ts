/** The editor's font size and Vim mode, which this browser remembers for all of its tabs. */

import { find } from "../../ui/frontend/dom";
import type { Editor } from "../../ui/frontend/editor/editor";
import { Shelf } from "../../ui/frontend/storage";

const shelf = new Shelf("localStorage", "editor");

export function enableEditorSettings(editor: Editor, save: () => void): void {
  const size = find<HTMLSelectElement>("#font-size");
  const vim = find<HTMLInputElement>("#vim-mode");
  const alert = find("#editor-settings [role=alert]");

  async function applyVim(): Promise<void> {
    alert.hidden = true;
    if (!vim.checked) return editor.setKeys([]);
    try {
      const { vimMode } = await import("../../ui/frontend/editor/vim");
      // It may have been turned off while that was fetched.
      if (vim.checked) editor.setKeys(vimMode(save));
    } catch {
      vim.checked = false;
      alert.textContent = "Vim mode could not be fetched. Check your connection and reload.";
      alert.hidden = false;
    }
  }
  const applySize = () => editor.setFontSize(Number(size.value) || null);

  function restoreSize(): void {
    size.value = shelf.read("font-size") ?? "";
    if (size.selectedIndex < 0) size.value = "";
    applySize();
  }
  function restoreVim(): void {
    vim.checked = shelf.read("keys") === "vim";
    applyVim();
  }

  size.addEventListener("change", () => {
    shelf.write("font-size", size.value || null);
    applySize();
  });
  vim.addEventListener("change", () => {
    shelf.write("keys", vim.checked ? "vim" : null);
    applyVim();
  });
  shelf.watch("font-size", restoreSize);
  shelf.watch("keys", restoreVim);
  restoreSize();
  restoreVim();
}

/** Vim's keys, with the mode on show. Import it only when it is chosen, as it is large. */

import { closeCompletion, completionStatus } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView, ViewPlugin } from "@codemirror/view";
import { getCM, Vim, vim } from "@replit/codemirror-vim";
import { takesTab } from "./tab-key";

const isInserting = (view: EditorView) => Boolean(getCM(view)?.state.vim?.insertMode);

// The library sets these colours on the elements, or in a theme that outranks any other.
const look = EditorView.theme({
  ".cm-panels-bottom": { borderTop: "1px solid var(--line)" },
  ".cm-vim-panel": {
    minHeight: "1.6rem",
    maxHeight: "12rem",
    overflow: "auto",
    color: "var(--muted)",
    font: "0.78125rem / 1.6rem var(--font-code)",
  },
  ".cm-vim-panel span": { color: "inherit !important", fontFamily: "inherit !important" },
  ".cm-vim-panel input": { minWidth: "0", color: "var(--text)", font: "inherit" },
  ".cm-vim-message": { color: "var(--text) !important" },
  "&.cm-focused .cm-fat-cursor": {
    background: "var(--accent) !important",
    color: "var(--surface) !important",
  },
  "&:not(.cm-focused) .cm-fat-cursor": { outlineColor: "var(--accent) !important" },
});

// Commands such as `p` and `r` change the text as typing does, which would offer completions.
const completingOnlyInserts = EditorView.updateListener.of(({ view, state }) => {
  if (completionStatus(state) && !isInserting(view)) closeCompletion(view);
});

// When a message takes the place of the `:` prompt, the library looks for the focus in the
// document. It does not find it in a shadow root, and so would leave it nowhere.
const keepingFocus = ViewPlugin.define((view) => {
  const editor = getCM(view);
  editor?.on("dialog", () => {
    if (editor.state.dialog && document.activeElement === document.body) view.focus();
  });
  return {};
});

const extension = [
  vim({ status: true }),
  look,
  completingOnlyInserts,
  keepingFocus,
  takesTab.of(isInserting),
];

export function vimMode(save: () => void): Extension {
  Vim.defineEx("write", "w", save);
  Vim.defineEx("wq", "wq", save);
  Vim.defineEx("xit", "x", save);
  return extension;
}

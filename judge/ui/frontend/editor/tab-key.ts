/** Tab indents while someone is editing, and moves on while they are passing through. */

import {
  acceptCompletion,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { indentLess, indentMore } from "@codemirror/commands";
import { type Extension, Facet } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

const NOT_EDITING = new Set(["Tab", "Shift", "Control", "Alt", "Meta"]);

/** A mode in which keys are commands says here when Tab is text. */
export const takesTab = Facet.define<(view: EditorView) => boolean>();

/** Editing starts with a click or a key, and ends with Escape or on leaving the editor. */
export function tabKey(): Extension {
  let isEditing = false;
  const isTaken = (view: EditorView) =>
    isEditing && view.state.facet(takesTab).every((takes) => takes(view));
  return [
    EditorView.domEventObservers({
      mousedown: () => {
        isEditing = true;
      },
      keydown: ({ key }) => {
        if (!NOT_EDITING.has(key)) isEditing = key !== "Escape";
      },
      blur: () => {
        // Switching to another window is not leaving.
        if (document.hasFocus()) isEditing = false;
      },
    }),
    keymap.of([
      {
        key: "Tab",
        run: (view) => isTaken(view) && (complete(view) || indentMore(view)),
        shift: (view) => isTaken(view) && indentLess(view),
      },
    ]),
  ];
}

function complete(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/**
 * Typing over a selection is done here. Left to itself, Chrome keeps the colours of what it replaces
 * in style attributes, which the content security policy refuses.
 */

import { EditorView } from "@codemirror/view";

export const typingOver = EditorView.domEventHandlers({
  beforeinput: ({ inputType, data, cancelable }, view) => {
    const { state } = view;
    const { from, to, empty } = state.selection.main;
    if (inputType !== "insertText" || !data || !cancelable || empty) return false;
    const insert = () =>
      state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    // One of these puts a typed bracket round the selection.
    const handlers = state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});

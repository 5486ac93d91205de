/** Lines that are marked with a CSS class, one for each class, until the text changes. */

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** The editor lies in a shadow root, so these classes get their look in theme.ts. */
export type LineMark = "cm-suspect-line" | "cm-step-line" | "cm-caller-line" | "cm-error-line";

export const setMark = StateEffect.define<{ mark: LineMark; line: number | null }>();
export const clearMarks = StateEffect.define<null>();

export const lineMarks = StateField.define<Map<LineMark, number>>({
  create: () => new Map(),
  update(marks, { docChanged, effects }) {
    if (docChanged || effects.some((effect) => effect.is(clearMarks))) return new Map();
    const changes = effects.filter((effect) => effect.is(setMark));
    if (!changes.length) return marks;
    const changed = new Map(marks);
    for (const { value } of changes) {
      if (value.line === null) changed.delete(value.mark);
      else changed.set(value.mark, value.line);
    }
    return changed;
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) => {
      const ranges = [...state.field(field)].map(([mark, line]) =>
        Decoration.line({ class: mark }).range(state.doc.line(line).from),
      );
      return Decoration.set(ranges, true);
    }),
});

/** The code editor. It holds one text for each language, each with its own undo history. */

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  dropCursor,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { loadGrammar } from "./grammars";
import { clearMarks, type LineMark, lineMarks, setMark } from "./line-marks";
import { tabKey } from "./tab-key";
import { theme } from "./theme";
import { typingOver } from "./typing-over";

const grammar = new Compartment();
const otherKeys = new Compartment();
const PIXELS_A_REM = 16;

const basics: Extension = [
  lineNumbers(),
  history(),
  drawSelection(),
  dropCursor(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  // No-break spaces come along with code that is copied from web pages.
  highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  EditorState.allowMultipleSelections.of(true),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  typingOver,
  // With nothing selected, Enter at the end of a word still starts a new line.
  autocompletion({ selectOnOpen: false, icons: false }),
  search({ top: true }),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of({
    "aria-label": "Code",
    "aria-description": "To leave the editor, press Escape and then Tab.",
    tabindex: "0",
  }),
  lineMarks,
  theme,
];

export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;
  private readonly setAside = new Map<string, EditorState>();
  private keys: Extension = [];
  language = "";

  constructor(
    private readonly host: HTMLElement,
    onChange: () => void,
  ) {
    // In a shadow root CodeMirror adopts its style sheet, which a strict content security policy
    // allows. In the document it would add a <style> element, which it does not.
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ parent: root, root });
    this.extensions = [
      // First, so that it hears each key before the usual bindings do.
      otherKeys.of([]),
      basics,
      tabKey(),
      grammar.of([]),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** `firstText` is used only the first time that a language is opened. */
  open(language: string, firstText: string): void {
    if (this.language) this.setAside.set(this.language, this.view.state);
    this.language = language;
    this.view.setState(
      this.setAside.get(language) ??
        EditorState.create({ doc: firstText, extensions: this.extensions }),
    );
    this.view.dispatch({ effects: [clearMarks.of(null), otherKeys.reconfigure(this.keys)] });
    loadGrammar(language).then((loaded) => {
      if (language === this.language) this.view.dispatch({ effects: grammar.reconfigure(loaded) });
    });
  }

  /** Such as Vim's, in every language. The texts and their histories stay as they are. */
  setKeys(keys: Extension): void {
    this.keys = keys;
    this.view.dispatch({ effects: otherKeys.reconfigure(keys) });
  }

  /** In pixels, where the browser's own size is the usual one. Null is the site's size. */
  setFontSize(size: number | null): void {
    this.host.style.setProperty("--code-size", size ? `${size / PIXELS_A_REM}rem` : null);
    this.view.requestMeasure();
  }

  /** One step, which undo takes back. Returns false if the text was that already. */
  replace(text: string): boolean {
    const { state } = this.view;
    if (state.toText(text).eq(state.doc)) return false;
    this.view.dispatch({
      changes: { from: 0, to: state.doc.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
    return true;
  }

  /**
   * Moves a mark to a line, counted from 1, and scrolls the editor, but not the page, to it.
   * Null takes the mark away, as does any edit or a change of language.
   */
  markLine(mark: LineMark, line: number | null): void {
    const { doc } = this.view.state;
    const isThere = line !== null && line >= 1 && line <= doc.lines;
    this.view.dispatch({ effects: setMark.of({ mark, line: isThere ? line : null }) });
    if (!isThere) return;
    this.view.requestMeasure({
      key: lineMarks,
      read: (view) => view.lineBlockAt(Math.min(doc.line(line).from, view.state.doc.length)),
      write({ top, height }, { scrollDOM, documentPadding }) {
        const place = top + documentPadding.top - scrollDOM.scrollTop;
        if (place >= height && place + 2 * height <= scrollDOM.clientHeight) return;
        scrollDOM.scrollTop += place - (scrollDOM.clientHeight - height) / 2;
      },
    });
  }

  undo(): void {
    undo(this.view);
    this.view.focus();
  }
}

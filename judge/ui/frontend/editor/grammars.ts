/** Each language's grammar, fetched when first used. A language without one is plain text. */

import { completeAnyWord } from "@codemirror/autocomplete";
import { EditorState, type Extension } from "@codemirror/state";

// For the grammars that offer no completions of their own.
const wordsInFile = EditorState.languageData.of(() => [{ autocomplete: completeAnyWord }]);

const GRAMMARS: Record<string, () => Promise<Extension>> = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  java: async () => [(await import("@codemirror/lang-java")).java(), wordsInFile],
  cpp: async () => [(await import("@codemirror/lang-cpp")).cpp(), wordsInFile],
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
};

/** If it cannot be fetched, the code is only left uncoloured. */
export async function loadGrammar(language: string): Promise<Extension> {
  return (await GRAMMARS[language]?.().catch(() => null)) ?? [];
}

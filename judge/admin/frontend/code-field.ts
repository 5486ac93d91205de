/** Puts the code editor in the place of a form's text area, which it keeps up to date. */

import { dataOf, find, make } from "../../ui/frontend/dom";

export async function enableCodeField(area: HTMLTextAreaElement): Promise<void> {
  const { Editor } = await import("../../ui/frontend/editor/editor");
  const host = make("div", "code-field");
  area.after(host);
  area.hidden = true;
  const editor = new Editor(host, () => {
    area.value = editor.text;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const picker = area.form?.querySelector<HTMLSelectElement>("select[name=language]");
  let language = picker?.value ?? dataOf(area, "language");
  editor.open(language, area.value);

  picker?.addEventListener("change", () => {
    const starters: Record<string, string> = JSON.parse(find("#starters").textContent ?? "");
    const isUntouched = editor.text === starters[language];
    language = picker.value;
    area.value = isUntouched ? (starters[language] ?? "") : editor.text;
    const text = area.value;
    editor.open(language, text);
    editor.replace(text);
  });
}

/** Which language the editor opens in: the one last chosen or typed in, on any device. */

import { find } from "../../ui/frontend/dom";
import { owner } from "../../ui/frontend/owner";
import { Shelf } from "../../ui/frontend/storage";
import type { Drafts } from "./drafts/drafts";

export function chooseLanguage(picker: HTMLSelectElement, drafts: Drafts): void {
  const area = owner ? "localStorage" : "sessionStorage";
  const here = new Shelf(area, `${owner || "guest"}:work:${drafts.problem}`);
  const anywhere = new Shelf("localStorage", `${owner || "guest"}:choices`);
  const chosenAt = Number(here.read("language-chosen-at"));
  const wishes = [
    ...drafts.current.filter((draft) => draft.typed_at_ms > chosenAt).map((draft) => draft.kind),
    here.read("language"),
    ...drafts.current.map((draft) => draft.kind),
    anywhere.read("language"),
    new Shelf("localStorage", "guest:choices").read("language"),
  ];
  const usable = [...picker.options].filter((each) => !each.disabled).map((each) => each.value);
  const wish =
    "isChosen" in picker.dataset ? null : wishes.find((name) => usable.includes(name ?? ""));
  picker.value = wish ?? find<HTMLOptionElement>("option[selected]", picker).value;
  anywhere.write("language", picker.value);

  picker.addEventListener("change", () => {
    here.write("language", picker.value);
    here.write("language-chosen-at", String(Date.now()));
    anywhere.write("language", picker.value);
  });
}

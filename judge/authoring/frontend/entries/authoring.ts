/** What the admin's authoring screens load. Each works without it. */

import { enableCodeField } from "../code-field";
import { askFirst, enableChooseAll, guardEdits } from "../forms";
import { enablePreview } from "../preview";
import { followProgress } from "../progress";
import { guardSize } from "../sizes";

function enable<T extends HTMLElement>(selector: string, start: (element: T) => unknown): void {
  for (const element of document.querySelectorAll<T>(selector)) start(element);
}

enable("textarea[data-language]:enabled", enableCodeField);
enable("[data-preview]", enablePreview);
enable("[data-progress]", followProgress);
enable("[name=ticket]", guardSize);
enable("[data-edit]", guardEdits);
enable("[data-confirm]", askFirst);
enable("[data-choose-all]", enableChooseAll);

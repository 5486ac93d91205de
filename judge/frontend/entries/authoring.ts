/** What the admin's authoring screens load. Each works without it. */

import { enableCodeField } from "../authoring/code-field";
import { askFirst, enableChooseAll, guardEdits } from "../authoring/forms";
import { enablePreview } from "../authoring/preview";
import { followProgress } from "../authoring/progress";
import { guardSize } from "../authoring/sizes";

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

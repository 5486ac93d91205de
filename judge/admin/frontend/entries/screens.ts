/** What the admin's own screens load. Each works without it. */

import { enable } from "../../../ui/frontend/dom";
import { enableCodeField } from "../code-field";
import { askFirst, enableChooseAll, guardEdits } from "../forms";
import { guardSize } from "../sizes";

enable("textarea[data-language]:enabled", enableCodeField);
enable("[name=ticket]", guardSize);
enable("[data-edit]", guardEdits);
enable("[data-confirm]", askFirst);
enable("[data-choose-all]", enableChooseAll);

/** A learner's own lists, on their pages and wherever a problem can be added to one. */

import { enable } from "../../../ui/frontend/dom";
import { enableLiveForms } from "../live-forms";
import { enablePicker } from "../picker";

enableLiveForms();
enable("#list-picker", enablePicker);

/** What a problem's screens add to those of the admin. Each works without it. */

import { enable } from "../../../ui/frontend/dom";
import { enablePreview } from "../preview";
import { followProgress } from "../progress";

enable("[data-preview]", enablePreview);
enable("[data-progress]", followProgress);

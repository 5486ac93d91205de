/** What a problem's screens add to those of the admin. Each works without it. */

import { enablePreview } from "../../../admin/frontend/preview";
import { enable } from "../../../ui/frontend/dom";
import { followProgress } from "../progress";

enable("[data-preview]", (preview) => enablePreview(preview, "statement"));
enable("[data-progress]", followProgress);

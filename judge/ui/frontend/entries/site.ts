/** What every page loads. */

import { PendingDiagnosis } from "../../../results/frontend/pending-diagnosis";
import { StudyTimer } from "../../../study/frontend/study-timer";
import { gatherWork } from "../../../workspace/frontend/drafts/moving-in";
import { CopyButton } from "../elements/copy-button";
import { LazyPart } from "../elements/lazy-part";
import { LocalTime } from "../elements/local-time";
import { SplitHandle } from "../elements/split-handle";
import { TabSet } from "../elements/tab-set";
import { closeMenusWhenLeft, enableThemeSwitch } from "../header";
import { onLogin, owner } from "../owner";
import { reportBrowserZone } from "../time-zone";

customElements.define("copy-button", CopyButton);
customElements.define("lazy-part", LazyPart);
customElements.define("local-time", LocalTime);
customElements.define("pending-diagnosis", PendingDiagnosis);
customElements.define("split-handle", SplitHandle);
customElements.define("study-timer", StudyTimer);
customElements.define("tab-set", TabSet);
enableThemeSwitch();
closeMenusWhenLeft();
reportBrowserZone();
// The workspace does this itself, once it has read what is waiting.
if (!document.getElementById("workspace")) {
  if (owner) gatherWork(owner).keepSending();
  else onLogin((user) => gatherWork(user));
}

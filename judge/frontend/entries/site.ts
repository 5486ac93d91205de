/** What every page loads. */

import { CopyButton } from "../elements/copy-button";
import { LazyPart } from "../elements/lazy-part";
import { LocalTime } from "../elements/local-time";
import { PendingDiagnosis } from "../elements/pending-diagnosis";
import { SplitHandle } from "../elements/split-handle";
import { StudyTimer } from "../elements/study-timer";
import { TabSet } from "../elements/tab-set";
import { closeMenusWhenLeft, enableThemeSwitch } from "../header";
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

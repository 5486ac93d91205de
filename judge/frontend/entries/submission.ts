/** One submission's page, while its verdict is still to come. */

import { find } from "../dom";
import { ResultView } from "../judging/result-view";

new ResultView(find("#result"));

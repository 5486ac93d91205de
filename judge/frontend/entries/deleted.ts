/** After an account is deleted, its drafts leave this browser. Other accounts' stay. */

import { dataOf, find } from "../dom";
import { Shelf } from "../storage";

new Shelf("localStorage", dataOf(find("#deleted"), "owner")).clear();

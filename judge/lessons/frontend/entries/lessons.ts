/** Lessons, and any page that shows a stepper from the start. */

import "../bfs-stepper";
import { enableLesson } from "../lesson";

const lesson = document.getElementById("lesson");
if (lesson) enableLesson(lesson);

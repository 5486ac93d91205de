/** Lessons, and any page that shows a stepper from the start. */

import "../learning/bfs-stepper";
import { enableLesson } from "../learning/lesson";

const lesson = document.getElementById("lesson");
if (lesson) enableLesson(lesson);

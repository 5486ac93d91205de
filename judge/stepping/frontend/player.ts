/** Plays a trace forward and back, by its buttons, its slider and the keys. */

import { dataOf, find, fromTemplate } from "../../ui/frontend/dom";
import type { Editor } from "../../ui/frontend/editor/editor";
import type { LineMark } from "../../ui/frontend/editor/line-marks";
import { StepView } from "./step-view";
import { stepAt, stepOver, type Trace } from "./trace";

const KEYS: Record<string, string> = {
  Home: "first",
  ArrowLeft: "back",
  "Shift+ArrowLeft": "backOver",
  " ": "play",
  ArrowRight: "forward",
  "Shift+ArrowRight": "over",
  End: "last",
};
const MARKS: LineMark[] = ["cm-step-line", "cm-error-line", "cm-caller-line"];

export class Player {
  readonly root = fromTemplate("#player-template");
  private readonly slider = find<HTMLInputElement>("[type=range]", this.root);
  private readonly view: StepView;
  private readonly last: number;
  private place = 0;
  /** The last step of the caller whose variables are on show. */
  private callersPlace?: number;
  private timer?: number;
  private isInEditor = false;

  constructor(
    private readonly trace: Trace,
    source: string,
    private readonly editor: Editor,
    ending: HTMLElement,
  ) {
    this.last = trace.trace.length - 1;
    this.view = new StepView(this.root, trace, source);
    find("[data-end]", this.root).append(ending);
    this.slider.max = String(this.last + 1);
    this.slider.addEventListener("input", () => {
      const wanted = this.slider.valueAsNumber - 1;
      this.pause();
      this.goTo(wanted);
    });
    this.root.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest<HTMLElement>("[data-do], [data-place]");
      if (button?.dataset.do) this.act(button.dataset.do);
      else if (button) this.showCall(Number(dataOf(button, "place")));
    });
    this.root.addEventListener("keydown", (event) => this.takeKey(event));
  }

  focus(): void {
    this.slider.focus({ preventScroll: true });
  }

  /** Lines are marked only while the editor has the very code that was traced. */
  setInEditor(isInEditor: boolean): void {
    if (isInEditor === this.isInEditor && this.view.hasShown) return;
    this.isInEditor = isInEditor;
    this.root.classList.toggle("is-in-editor", isInEditor);
    this.pause();
    this.show();
  }

  private takeKey(event: KeyboardEvent): void {
    const action = KEYS[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
    // These have a use of their own for the key.
    const keepers = action === "play" ? "button, select, summary" : "select, pre";
    if (!action || (event.target as Element).matches(keepers)) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.act(action);
  }

  private act(action: string): void {
    const { trace, place, last } = this;
    const places: Record<string, number> = {
      first: 0,
      back: place - 1,
      backOver: stepOver(trace, place, -1),
      forward: place + 1,
      over: stepOver(trace, place, 1),
      last,
    };
    if (action === "play" && this.timer === undefined) {
      this.play(place === last ? 0 : place + 1);
    } else {
      this.pause();
      this.goTo(places[action] ?? place);
    }
  }

  private play(place: number): void {
    const pauseMs = Number(find<HTMLSelectElement>("select", this.root).value);
    this.setTimer(window.setTimeout(() => this.play(this.place + 1), pauseMs));
    const isOutOfSight = !this.root.offsetParent;
    if (place >= this.last || isOutOfSight) this.pause();
    if (!isOutOfSight) this.goTo(place);
  }

  private pause(): void {
    this.setTimer(undefined);
  }

  private setTimer(timer: number | undefined): void {
    clearTimeout(this.timer);
    this.timer = timer;
    const isPlaying = timer !== undefined;
    find("[data-do=play]", this.root).textContent = isPlaying ? "Pause" : "Play";
    // A screen reader could not keep up.
    find("[data-words]", this.root).setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  private goTo(place: number): void {
    this.place = Math.min(Math.max(place, 0), this.last);
    this.callersPlace = undefined;
    this.show();
  }

  private showCall(place: number): void {
    this.pause();
    this.callersPlace = place === this.place ? undefined : place;
    this.show();
  }

  private show(): void {
    const { place, callersPlace, trace } = this;
    const hadFocus = this.root.contains(document.activeElement);
    this.slider.valueAsNumber = place + 1;
    this.view.show(place, callersPlace ?? place);
    // The keys must go on working when what had the focus has been drawn anew or hidden.
    if (hadFocus && !this.root.querySelector<HTMLElement>(":focus")?.offsetParent) {
      find("[data-stack] [aria-pressed=true]", this.root).focus({ preventScroll: true });
    }
    for (const button of this.root.querySelectorAll<HTMLElement>("[data-do]:not([data-do=play])")) {
      const end = ["first", "back"].includes(dataOf(button, "do")) ? 0 : this.last;
      button.setAttribute("aria-disabled", String(place === end));
    }

    for (const mark of MARKS) this.editor.markLine(mark, null);
    if (!this.isInEditor) return;
    const { event, line } = stepAt(trace, place);
    this.editor.markLine(event === "error" ? "cm-error-line" : "cm-step-line", line);
    if (callersPlace === undefined) return;
    this.editor.markLine("cm-caller-line", stepAt(trace, callersPlace).line);
  }
}

/** Shows one step: in words, in its code, and as its call stack, variables and prints. */

import { find, make } from "../../ui/frontend/dom";
import { Indexing } from "./indexing";
import { drawNodes } from "./nodes/drawing";
import { sceneAt } from "./nodes/scene";
import { type Call, differs, lastStepOf, stepAt, type Trace, variablesAt } from "./trace";
import { showVariables } from "./variables";

const LINES_AROUND = 2;
const MOST_CHANGES_SPOKEN = 4;

export class StepView {
  hasShown = false;
  private readonly lines: string[];
  private readonly output: string[];
  private readonly indexing: Indexing;

  constructor(
    private readonly root: HTMLElement,
    private readonly trace: Trace,
    source: string,
  ) {
    this.lines = source.split("\n");
    this.output = [...trace.trace_output];
    this.indexing = new Indexing(source);
    this.part("cut-short").textContent = trace.trace_cut_short;
    this.part("cut-short").hidden = !trace.trace_cut_short;
  }

  /** `looked` is the step whose variables are shown: `place`, or a caller's last. */
  show(place: number, looked: number): void {
    const { trace } = this;
    const total = trace.trace.length;
    const count = `${(place + 1).toLocaleString("en")} of ${total.toLocaleString("en")}`;
    this.hasShown = true;
    this.part("count").textContent = `Step ${count}${trace.trace_cut_short ? ", cut short" : ""}`;
    find("[type=range]", this.root).setAttribute("aria-valuetext", count);
    this.part("end").hidden = place < total - 1;
    this.showWords(place);
    this.showExcerpt(stepAt(trace, looked).line);
    this.showStack(place, looked);
    this.showState(place, looked);
    this.showPrinted(stepAt(trace, place).printed);
  }

  private showWords(place: number): void {
    const { event, line, result, frame, function: name } = stepAt(this.trace, place);
    const value = make("code", "", result ?? "");
    const words = {
      line: [`Line ${line} runs next.`],
      return: result ? [`${name} returns `, value, ` at line ${line}.`] : [`${name} ends.`],
      error: [`Line ${line} fails: `, value],
    }[event];
    const earlier = lastStepOf(this.trace, frame, place);
    const before = variablesAt(this.trace, earlier);
    const changes = [...variablesAt(this.trace, place).values()]
      .filter((each) => earlier !== undefined && differs(each, before.get(each.name)))
      .slice(0, MOST_CHANGES_SPOKEN)
      .map((each) => (each.shape ? `${each.name} changed.` : `${each.name} is now ${each.text}.`));
    const spoken = [this.lines[line - 1]?.trim(), ...changes].join(" ");
    this.part("words").replaceChildren(...words, make("span", "visually-hidden", ` ${spoken}`));
    this.part("words").classList.toggle("is-error", event === "error");
  }

  private showExcerpt(line: number): void {
    const count = 2 * LINES_AROUND + 1;
    const first = Math.max(Math.min(line - LINES_AROUND, this.lines.length - count + 1), 1);
    const texts = this.lines.slice(first - 1, first - 1 + count);
    const indent = Math.min(...texts.map((text) => text.search(/\S/)).filter((at) => at >= 0));
    const rows = texts.map((text, at) => {
      const number = make("span", "", String(first + at));
      const look = first + at === line ? "is-current" : "";
      return make("div", look, number, make("code", "", text.slice(indent)));
    });
    this.part("excerpt").replaceChildren(...rows);
  }

  private showStack(place: number, looked: number): void {
    const step = stepAt(this.trace, place);
    const item = (call: Call, at: number | undefined) => {
      // A recursion's name is given at its two ends, which leaves room for more of its calls.
      const isRepeat = step.callers[step.callers.indexOf(call) + 1]?.function === call.function;
      const name = make("span", isRepeat && call !== step ? "visually-hidden" : "", call.function);
      const line = make("span", "muted", ` line ${call.line}`);
      if (at === undefined) return make("li", "", name, line);
      const button = make("button", "chip", name, line);
      button.dataset.place = String(at);
      button.setAttribute("aria-pressed", String(at === looked));
      return make("li", "", button);
    };
    const items = step.callers.map((call) => item(call, lastStepOf(this.trace, call.frame, place)));
    const more = step.depth - 1 - step.callers.length;
    if (more > 0) items.push(make("li", "muted", `${more.toLocaleString("en")} more`));
    const stack = this.part("stack");
    stack.replaceChildren(...items.reverse(), item(step, place));
    const chosen = find("[aria-pressed=true]", stack);
    stack.scrollLeft = chosen.offsetLeft + chosen.offsetWidth / 2 - stack.clientWidth / 2;
  }

  private showState(place: number, looked: number): void {
    const { trace } = this;
    const step = stepAt(trace, looked);
    const earlier = lastStepOf(trace, step.frame, looked);
    const before = earlier === undefined ? undefined : variablesAt(trace, earlier);
    const state = this.part("state");
    this.part("variables-title").textContent =
      looked === place
        ? "Variables"
        : `Variables of ${step.function}, before line ${step.line} ran`;
    const { plain, tables } = showVariables(variablesAt(trace, looked), before, this.indexing);
    const nodes = drawNodes(sceneAt(trace, looked, earlier), state.clientWidth);
    state.replaceChildren(plain, ...nodes, ...tables);
  }

  private showPrinted(count: number): void {
    const box = find("pre", this.part("printed"));
    this.part("printed").hidden = !count;
    box.textContent = this.output.slice(0, count).join("");
    box.scrollTop = box.scrollHeight;
  }

  private part(name: string): HTMLElement {
    return find(`[data-${name}]`, this.root);
  }
}

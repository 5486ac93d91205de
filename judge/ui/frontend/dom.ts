/** Finding the parts that a template promises, and making others. */

export function find<T extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

export function dataOf(element: HTMLElement, name: string): string {
  const value = element.dataset[name];
  if (value === undefined) throw new Error(`<${element.localName}> has no ${name} in its data`);
  return value;
}

export function fromTemplate(selector: string): HTMLElement {
  const { content } = find<HTMLTemplateElement>(selector);
  return document.importNode(find("*", content), true);
}

export function enable<T extends HTMLElement>(
  selector: string,
  start: (element: T) => unknown,
): void {
  for (const element of document.querySelectorAll<T>(selector)) start(element);
}

export function make(name: string, look: string, ...content: (string | Node)[]): HTMLElement {
  const element = document.createElement(name);
  element.className = look;
  element.append(...content);
  return element;
}

class MinStack {
  constructor() {
    // Each number, with the smallest of it and all those below it.
    this.entries = [];
  }

  push(val) {
    const smallest = this.entries.length === 0 ? val : Math.min(val, this.getMin());
    this.entries.push({ value: val, smallest });
  }

  pop() {
    this.entries.pop();
  }

  top() {
    return this.entries.at(-1).value;
  }

  getMin() {
    return this.entries.at(-1).smallest;
  }
}

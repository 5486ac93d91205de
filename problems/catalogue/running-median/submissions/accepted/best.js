class MedianFinder {
  constructor() {
    this.lower = new MaxPriorityQueue(); // It holds any odd one out.
    this.upper = new MinPriorityQueue();
  }

  addNum(num) {
    // Whatever num is, the largest of it and the lower half may go in the upper half.
    this.lower.enqueue(num);
    this.upper.enqueue(this.lower.dequeue());
    if (this.upper.size() > this.lower.size()) {
      this.lower.enqueue(this.upper.dequeue());
    }
  }

  findMedian() {
    if (this.lower.size() > this.upper.size()) {
      return this.lower.front();
    }
    return (this.lower.front() + this.upper.front()) / 2;
  }
}

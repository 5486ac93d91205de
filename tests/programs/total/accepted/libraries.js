const { Deque: Required } = require("@datastructures-js/deque");

function total(numbers) {
    const queues = [new MinPriorityQueue(), new MaxPriorityQueue(), new Queue()];
    queues.push(new PriorityQueue((one, other) => one - other));
    const heaps = [new MinHeap(), new MaxHeap(), new Heap((one, other) => one - other), new Stack()];
    const deque = new Deque();
    for (const number of numbers) {
        for (const queue of queues) queue.enqueue(number);
        for (const heap of heaps) heap.push(number);
        deque.pushBack(number);
    }
    if (queues[0].front() !== _.min(numbers) || heaps[1].top() !== _.max(numbers)) return -1;
    return Required === Deque ? require("lodash").sum(deque.toArray()) : -1;
}

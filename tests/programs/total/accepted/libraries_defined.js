class Queue {
    items = [];
}
function MinPriorityQueue() {}
const _ = 0;
var PriorityQueue = Queue;
Deque = Queue;

function total(numbers) {
    const queue = new Deque();
    queue.items.push(...numbers);
    return queue.items.reduce((sum, number) => sum + number, _);
}

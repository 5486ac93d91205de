function total(numbers) {
    const queue = new MinPriorityQueue();
    for (const number of numbers) queue.enqueue(number, -number);
    let sum = 0;
    while (!queue.isEmpty()) sum += queue.dequeue().element;
    return sum;
}
// shows: Line 3 uses the priority queue of datastructures-js 5 or earlier
// shows: new MinPriorityQueue((item) => item.cost)

function total(numbers) {
    const queue = new MinPriorityQueue();
    for (const number of numbers) queue.enqueue(number, number);
    return _.sumBy(queue.toArray(), (item) => item.element ?? item);
}

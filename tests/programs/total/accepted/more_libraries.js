const { BinarySearchTree: Required } = require("@datastructures-js/binary-search-tree");

function total(numbers) {
    const trees = [new AvlTree(), new Required()];
    const lists = [new LinkedList(), new DoublyLinkedList()];
    const graphs = [new Graph(), new DirectedGraph()];
    const trie = new Trie();
    for (const number of numbers) {
        for (const tree of trees) tree.insert(number);
        for (const list of lists) list.insertLast(number);
        for (const graph of graphs) graph.addVertex(number, number).addEdge(numbers[0], number);
        trie.insert(String(number));
    }
    const counts = [trie.wordsCount(), new EnhancedSet(numbers).size];
    for (const each of [...trees, ...lists]) counts.push(each.count());
    if (counts.some((count) => count !== numbers.length)) return -1;
    let sum = 0;
    graphs[1].traverseBfs(numbers[0], (key, value) => { sum += value; });
    return sum;
}

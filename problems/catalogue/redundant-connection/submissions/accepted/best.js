/**
 * @param {number[][]} edges
 * @return {number[]}
 */
function findRedundantConnection(edges) {
  const parent = Array.from({ length: edges.length + 1 }, (_, node) => node);
  const size = new Array(parent.length).fill(1);

  function find(node) {
    while (parent[node] !== node) {
      // Skipping to the grandparent halves the path for next time.
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  }

  for (const edge of edges) {
    let [small, large] = edge.map(find);
    if (small === large) {
      return edge;
    }
    if (size[small] > size[large]) {
      [small, large] = [large, small];
    }
    parent[small] = large;
    size[large] += size[small];
  }
  throw new Error("the cables form no ring");
}

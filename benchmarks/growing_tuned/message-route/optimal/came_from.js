const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [[n], ...links] = lines.map((line) => line.trim().split(/\s+/).map(Number));

const graph = {};
for (const [a, b] of links) {
  (graph[a] ??= []).push(b);
  (graph[b] ??= []).push(a);
}

const cameFrom = new Map([[1, null]]);
const queue = [1];
for (const station of queue) {
  for (const next of graph[station] ?? []) {
    if (!cameFrom.has(next)) {
      cameFrom.set(next, station);
      queue.push(next);
    }
  }
}

if (cameFrom.has(n)) {
  const route = [];
  for (let at = n; at !== null; at = cameFrom.get(at)) route.push(at);
  console.log(route.length);
  console.log(route.reverse().join(" "));
} else {
  console.log(-1);
}

const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, m] = numbers;
const neighbours = Array.from({ length: n + 1 }, () => []);
for (let link = 1; link <= m; link++) {
  const a = numbers[2 * link];
  const b = numbers[2 * link + 1];
  neighbours[a].push(b);
  neighbours[b].push(a);
}

// The station that first reaches another lies on a shortest route to it.
const previous = new Array(n + 1).fill(-1);
previous[1] = 0;
const queue = [1];
for (let head = 0; head < queue.length; head++) {
  const station = queue[head];
  for (const neighbour of neighbours[station]) {
    if (previous[neighbour] === -1) {
      previous[neighbour] = station;
      queue.push(neighbour);
    }
  }
}

if (previous[n] === -1) {
  console.log("-1");
} else {
  const route = [];
  for (let station = n; station !== 0; station = previous[station]) {
    route.push(station);
  }
  console.log(`${route.length}\n${route.reverse().join(" ")}`);
}

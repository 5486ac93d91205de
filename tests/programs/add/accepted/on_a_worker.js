const { Worker, isMainThread } = require("node:worker_threads");

const count = (n) => (n ? count(n - 1) + 1 : 0);

if (isMainThread) {
    new Worker(process.argv[1], { resourceLimits: { stackSizeMb: 512 } });
} else {
    const path = process.env.ONLINE_JUDGE ? "/dev/stdin" : "local.txt";
    const numbers = require("fs").readFileSync(path, "utf8").split(" ").map(Number);
    console.log(new Queue(numbers).toArray().reduce(require("lodash").add, count(1e5) - 1e5));
}

const assert = require("node:assert");
const { EventEmitter } = require("events");
const started = [process.hrtime.bigint(), performance.now()];
process.on("exit", () => require("fs").writeFileSync("display.txt", "0"));
process.stdin.on("data", () => {});
clearInterval(setInterval(() => {}, 1));
for (const later of [setTimeout, setImmediate, queueMicrotask, process.nextTick]) later(() => {});

class Adder extends EventEmitter {}

function total(numbers) {
    assert(process.env.ONLINE_JUDGE && process.memoryUsage().rss && __filename && process.argv[1]);
    assert.equal(new TextDecoder().decode(new TextEncoder().encode("é")), "é");
    assert.equal(atob(btoa("a")) + Buffer.byteLength("é"), "a2");
    assert.equal(new URL("a:b?c=d").searchParams.get("c"), "d");
    assert(Buffer.alloc(1) instanceof Uint8Array && !(Buffer.alloc(1) instanceof class extends Uint8Array {}));
    assert.throws(() => atob("*"), (error) => error instanceof Error);
    const copy = structuredClone({ numbers, wide: new BigInt64Array([1n]) });
    assert(copy.numbers instanceof Array && copy.numbers !== numbers && copy.wide[0] === 1n);
    console.time("adding");
    let sum = 0;
    const adder = new Adder().on("number", (number) => { sum += number; });
    for (const number of numbers) adder.emit("number", number);
    console.timeEnd("adding");
    return sum;
}

const reader = require("readline").createInterface({ input: process.stdin });
reader.on("line", (line) => {
    const [first, second] = line.split(" ").map(Number);
    process.stdout.write(`${first + second}\n`);
});

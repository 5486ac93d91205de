require("v8").setFlagsFromString("--stack-size=200000");
process.on("uncaughtException", (error) => console.log(error.sum));

async function main() {
    const { readFileSync } = await import("node:fs");
    const [first, second] = readFileSync(0, "utf8").split(" ").map(Number);
    throw Object.assign(new Error(), { sum: first + second });
}

if (require.main === module && this === exports && require.resolve("lodash")) main();

const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(" ");
console.log(_.sum(words.map(Number)));

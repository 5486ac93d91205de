if (process.argv[2]) console.log(3);
else require("child_process").execFileSync("node", ["--stack-size=99999", __filename, "child"]);
// shows: Line 2 needs child_process

const { Worker, isMainThread } = require("worker_threads");
if (isMainThread) new Worker(__filename);
else null.missing;
// shows: (solution.js:3:

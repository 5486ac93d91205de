console.log(3);
setTimeout(() => null.late);
// shows: solution.js:2

function total(numbers) { return 0; }
}; function extra() {
// shows: solution.js:2

function total(numbers) {
    console.log("before");
    return numbers[10].length;
}
// shows: TypeError
// shows: at total (solution.js:3:
// shows: return numbers[10].length;
// shows: before

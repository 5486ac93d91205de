function total(numbers) {
    return numbers +* 2;
}
// shows: solution.js:2
// shows: SyntaxError

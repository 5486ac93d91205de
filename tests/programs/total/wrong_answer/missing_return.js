function total(numbers) {
    numbers.length;
}
// shows: ends in a return

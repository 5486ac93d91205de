function total(numbers) {
    console.log("looking at", numbers);
    return numbers[0];
}
// shows: looking at [ 1, 2, 3 ]

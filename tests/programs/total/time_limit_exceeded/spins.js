function total(numbers) {
    console.log("before");
    for (;;) {}
}
// shows: before

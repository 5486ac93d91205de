function total(numbers) {
    console.table([{ left: 1 }]);
    console.count("calls");
    console.assert(false, "too small");
    process.stdout.write(Buffer.from("by"));
    process.stdout.write("tes ");
    process.stdout.write(7);
    return 0;
}
// shows: │ (index) │ left │
// shows: calls: 1
// shows: Assertion failed: too small
// shows: bytes 7

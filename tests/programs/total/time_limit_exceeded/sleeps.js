const total = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000);
// shows: asleep

const depth = (n) => depth(n) + 1;
// shows: Maximum call stack size exceeded

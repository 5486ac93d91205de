const half = (n) => -n / 0;
// shows: -Infinity

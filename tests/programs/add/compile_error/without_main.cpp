int mian() { return 0; }
// shows: no function main

const total = async () => 6;
// shows: Remove `async`

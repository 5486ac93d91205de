const total = () => true;
// shows: expected an int, but got true

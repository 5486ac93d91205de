class Main {}
// shows: void main

static_assert(false, "a\xff-\x01");
// shows: solution.cpp:1

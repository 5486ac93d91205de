const odd = (numbers) => numbers.map((number) => number % 2 && number);
// shows: expected true or false, but got 3 at [2]

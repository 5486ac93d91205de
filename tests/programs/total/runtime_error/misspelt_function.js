function totl(numbers) {}
// shows: There is no function total

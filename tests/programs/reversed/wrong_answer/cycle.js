const reverseList = (head) => (head.next.next = head);
// shows: reaches one node twice

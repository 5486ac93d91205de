class Solutoin {};
// shows: There is no class Solution

class Solution {
    public int[] daysToWait(int[] temperatures) {
        Stack<Integer> st = new Stack<>();
        LinkedList<Integer> out = new LinkedList<>();
        for (int i = temperatures.length - 1; i >= 0; i--) {
            while (!st.isEmpty() && temperatures[st.peek()] <= temperatures[i]) {
                st.pop();
            }
            out.addFirst(st.isEmpty() ? 0 : st.peek() - i);
            st.push(i);
        }
        return out.stream().mapToInt(Integer::intValue).toArray();
    }
}

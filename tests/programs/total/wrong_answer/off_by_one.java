class Solution {
    public int total(int[] numbers) {
        System.out.println("naïve " + Arrays.toString(numbers));
        return numbers[0];
    }
}
// shows: naïve [1, 2, 3]

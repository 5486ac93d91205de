class Solution {
    public int total(int[] numbers) {
        while (true) System.out.println(1);
    }
}

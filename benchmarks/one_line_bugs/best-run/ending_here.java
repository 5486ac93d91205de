class Solution {
    public int bestRun(int[] numbers) {
        int endingHere = numbers[0];
        int soFar = numbers[0];
        for (int i = 0; i < numbers.length; i++) {
            endingHere = Math.max(numbers[i], endingHere + numbers[i]);
            soFar = Math.max(soFar, endingHere);
        }
        return soFar;
    }
}

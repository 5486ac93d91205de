class Pair {
    int first, second;
}

class Solution {
    static int total(int[] numbers) {
        Pair pair = new Pair();
        for (int number : numbers) pair.first += number;
        return pair.first;
    }
}

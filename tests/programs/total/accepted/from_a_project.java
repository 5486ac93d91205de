/* The package line follows. */
package org.example.
    practice;

import java.awt.Point;
import java.util.List;

// Übung: 合計を返す 🙂
public class Solution {
    public int total(int[] numbers) {
        List unchecked = new java.util.ArrayList();
        for (int number : numbers) unchecked.add(new Point(number, 0));
        return new Helper().add(unchecked) + "é".length() - 1;
    }

    private int total(int first, int second) { return first + second; }

    private int total(String text) { return 0; }

    public static void main(String[] arguments) {
        System.out.println(new Solution().total(new int[] {1}));
    }
}

class Helper {
    record Sum(int value) {}

    int add(List<Point> points) {
        return new Sum(points.stream().mapToInt(point -> point.x).sum()).value();
    }
}

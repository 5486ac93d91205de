// Each line doubles the size of the type that javac must walk.
class Solution {
    int total(int[] numbers) {
        var map0 = 0;
        var map1 = Map.of(map0, map0);
        var map2 = Map.of(map1, map1);
        var map3 = Map.of(map2, map2);
        var map4 = Map.of(map3, map3);
        var map5 = Map.of(map4, map4);
        var map6 = Map.of(map5, map5);
        var map7 = Map.of(map6, map6);
        var map8 = Map.of(map7, map7);
        var map9 = Map.of(map8, map8);
        var map10 = Map.of(map9, map9);
        var map11 = Map.of(map10, map10);
        var map12 = Map.of(map11, map11);
        var map13 = Map.of(map12, map12);
        var map14 = Map.of(map13, map13);
        var map15 = Map.of(map14, map14);
        var map16 = Map.of(map15, map15);
        var map17 = Map.of(map16, map16);
        var map18 = Map.of(map17, map17);
        var map19 = Map.of(map18, map18);
        var map20 = Map.of(map19, map19);
        var map21 = Map.of(map20, map20);
        var map22 = Map.of(map21, map21);
        var map23 = Map.of(map22, map22);
        var map24 = Map.of(map23, map23);
        var map25 = Map.of(map24, map24);
        var map26 = Map.of(map25, map25);
        var map27 = Map.of(map26, map26);
        var map28 = Map.of(map27, map27);
        var map29 = Map.of(map28, map28);
        var map30 = Map.of(map29, map29);
        return 0;
    }
}
// shows: Compiling took

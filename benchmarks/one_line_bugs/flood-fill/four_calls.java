class Solution {
    public int[][] floodFill(int[][] image, int row, int column, int colour) {
        int oldColour = image[row][column];
        dfs(image, row, column, oldColour, colour);
        return image;
    }

    private void dfs(int[][] image, int r, int c, int oldColour, int newColour) {
        if (r < 0 || r >= image.length || c < 0 || c >= image[0].length) return;
        if (image[r][c] != oldColour) return;
        image[r][c] = newColour;
        dfs(image, r - 1, c, oldColour, newColour);
        dfs(image, r + 1, c, oldColour, newColour);
        dfs(image, r, c - 1, oldColour, newColour);
        dfs(image, r, c + 1, oldColour, newColour);
    }
}

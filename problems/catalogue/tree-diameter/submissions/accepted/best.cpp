class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        int longest = 0;
        depth(root, longest);
        return longest;
    }

private:
    int depth(TreeNode* node, int& longest) {
        if (!node) {
            return 0;
        }
        int left = depth(node->left, longest);
        int right = depth(node->right, longest);
        // A path that turns here uses both sides. One that goes on upwards can use only one.
        longest = max(longest, left + right);
        return 1 + max(left, right);
    }
};

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int count = inorder.size();
        for (int index = 0; index < count; index++) {
            position[inorder[index]] = index;
        }
        next = 0;
        return build(preorder, 0, count);
    }

private:
    unordered_map<int, int> position;
    int next = 0;

    // The subtree that holds inorder from start up to, but not including, end.
    TreeNode* build(const vector<int>& preorder, int start, int end) {
        if (start == end) {
            return nullptr;
        }
        TreeNode* node = new TreeNode(preorder[next++]);
        int middle = position[node->val];
        // The left comes first, as it does in preorder.
        node->left = build(preorder, start, middle);
        node->right = build(preorder, middle + 1, end);
        return node;
    }
};

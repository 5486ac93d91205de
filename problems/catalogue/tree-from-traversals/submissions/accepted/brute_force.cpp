class Solution {
public:
    TreeNode* buildTree(vector<int> preorder, vector<int> inorder) {
        if (preorder.empty()) {
            return nullptr;
        }
        auto middle = find(inorder.begin(), inorder.end(), preorder[0]);
        auto split = preorder.begin() + 1 + (middle - inorder.begin());
        TreeNode* left = buildTree({preorder.begin() + 1, split}, {inorder.begin(), middle});
        TreeNode* right = buildTree({split, preorder.end()}, {middle + 1, inorder.end()});
        return new TreeNode(preorder[0], left, right);
    }
};

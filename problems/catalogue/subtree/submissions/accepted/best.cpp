class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        found = false;
        search(root, subRoot, count(subRoot));
        return found;
    }

private:
    bool found = false;

    // Returns the size of the subtree.
    int search(TreeNode* node, TreeNode* subRoot, int wanted) {
        if (!node) {
            return 0;
        }
        int size = 1 + search(node->left, subRoot, wanted) + search(node->right, subRoot, wanted);
        // Subtrees of one size never overlap, so no node is compared twice.
        if (size == wanted && equal(node, subRoot)) {
            found = true;
        }
        return size;
    }

    int count(TreeNode* node) {
        return node ? 1 + count(node->left) + count(node->right) : 0;
    }

    bool equal(TreeNode* a, TreeNode* b) {
        if (!a || !b) {
            return a == b;
        }
        return a->val == b->val && equal(a->left, b->left) && equal(a->right, b->right);
    }
};

#include <cstddef>
#include <vector>

class Solution {
public:
    std::vector<std::vector<int>> treeLevels(TreeNode* root) {
        std::vector<std::vector<int>> levels;
        visit(root, 0, levels);
        return levels;
    }

private:
    static void visit(const TreeNode* node, std::size_t depth,
                      std::vector<std::vector<int>>& levels) {
        if (!node) {
            return;
        }
        if (depth == levels.size()) {
            levels.emplace_back();
        }
        levels[depth].push_back(node->val);
        // Left before right, so that each level fills from left to right.
        visit(node->left, depth + 1, levels);
        visit(node->right, depth + 1, levels);
    }
};

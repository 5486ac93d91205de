class Solution {
    vector<Node*> made;
public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        for (Node* m : made)
            if (m->val == node->val) return m;
        Node* copy = new Node(node->val);
        made.push_back(copy);
        for (Node* next : node->neighbors) copy->neighbors.push_back(cloneGraph(next));
        return copy;
    }
};

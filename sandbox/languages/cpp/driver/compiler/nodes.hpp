// A node class may be the solution's own, so the driver reaches one through a table of functions.
#pragma once

namespace _ladder {

enum Shape { ListNode, TreeNode, GraphNode, RandomListNode };

// The links are `next`; `left` and `right`; the neighbours; or `next` and `random`.
struct NodeAccess {
    Shape shape;
    void* (*make)(int value);
    long long (*value)(void* node);
    long long (*link_count)(void* node);
    void* (*link)(void* node, int index);
    // A node's links are set in their order.
    void (*set_link)(void* node, int index, void* target);
};
void* read_nodes(const NodeAccess&);
void write_nodes(void* first, const NodeAccess&);

// `owner` is the position of an earlier argument, among the lines of the input.
void* read_node_of(int owner);
void read_cycle_of(int owner);
void write_node_of(const void* node, int owner, const char* owner_name);

// A constructor that takes the value comes first, since it may work out other fields from it.
template <class Node>
Node* make_node(int value) {
    if constexpr (__is_aggregate(Node)) {
        return new Node{};
    } else if constexpr (requires { new Node(value); }) {
        return new Node(value);
    } else if constexpr (requires { new Node(value, nullptr); }) {
        return new Node(value, nullptr);
    } else if constexpr (requires { new Node(value, nullptr, nullptr); }) {
        return new Node(value, nullptr, nullptr);
    } else if constexpr (requires { new Node(value, nullptr, nullptr, nullptr); }) {
        return new Node(value, nullptr, nullptr, nullptr);
    } else if constexpr (requires { new Node(); }) {
        return new Node();
    } else {
        return static_cast<Node*>(__builtin_memset(operator new(sizeof(Node)), 0, sizeof(Node)));
    }
}

template <Shape shape, class Node>
Node*& link_of(Node* node, int index) {
    if constexpr (shape == TreeNode) return index ? node->right : node->left;
    else if constexpr (shape == GraphNode) return node->neighbors[index];
    else if constexpr (shape == RandomListNode) return index ? node->random : node->next;
    else return node->next;
}

template <class Node, Shape shape = requires(Node& node) { node.left; } ? TreeNode : ListNode>
NodeAccess access_to() {
    return {
        shape,
        [](int value) -> void* {
            Node* node = make_node<Node>(value);
            // A value that is const has been set by the constructor.
            if constexpr (requires { node->val = value; }) node->val = value;
            return node;
        },
        [](void* node) -> long long { return static_cast<Node*>(node)->val; },
        [](void* node) -> long long {
            if constexpr (shape == GraphNode) return static_cast<Node*>(node)->neighbors.size();
            else return shape == ListNode ? 1 : 2;
        },
        [](void* node, int index) -> void* {
            return _ladder::link_of<shape>(static_cast<Node*>(node), index);
        },
        [](void* node, int index, void* target) {
            if constexpr (shape == GraphNode) static_cast<Node*>(node)->neighbors.push_back(nullptr);
            _ladder::link_of<shape>(static_cast<Node*>(node), index) = static_cast<Node*>(target);
        },
    };
}

template <Shape shape, class Node>
void read_original(Node*& first) {
    first = static_cast<Node*>(read_nodes(access_to<Node, shape>()));
}

template <Shape shape, class Node>
void write_copy(Node* first) {
    write_nodes(first, access_to<Node, shape>());
}

}  // namespace _ladder

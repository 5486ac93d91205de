// A node class may be the solution's own, so the driver reaches one through a table of functions.
#pragma once

namespace _ladder {

struct NodeAccess {
    int link_count;
    void* (*make)(int value);
    long long (*value)(void* node);
    void* (*link)(void* node, int index);
    void (*set_link)(void* node, int index, void* target);
};
void* read_nodes(const NodeAccess&);
void write_nodes(void* first, const NodeAccess&);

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

template <class Node>
NodeAccess access_to() {
    constexpr bool is_tree = requires(Node& node) { node.left; };
    static constexpr auto link = [](void* node, int index) -> Node*& {
        if constexpr (is_tree) {
            return index ? static_cast<Node*>(node)->right : static_cast<Node*>(node)->left;
        } else {
            return static_cast<Node*>(node)->next;
        }
    };
    return {
        is_tree ? 2 : 1,
        [](int value) -> void* {
            Node* node = make_node<Node>(value);
            // A value that is const has been set by the constructor.
            if constexpr (requires { node->val = value; }) node->val = value;
            return node;
        },
        [](void* node) -> long long { return static_cast<Node*>(node)->val; },
        [](void* node, int index) -> void* { return link(node, index); },
        [](void* node, int index, void* target) { link(node, index) = static_cast<Node*>(target); },
    };
}

}  // namespace _ladder

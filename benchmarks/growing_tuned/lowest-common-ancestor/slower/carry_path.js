var lowestCommonAncestor = function(root, p, q) {
    const pathTo = target => {
        const stack = [[root, []]];
        while (stack.length) {
            const [node, above] = stack.pop();
            const path = [...above, node];
            if (node === target) return path;
            if (node.left) stack.push([node.left, path]);
            if (node.right) stack.push([node.right, path]);
        }
    };
    const a = pathTo(p), b = pathTo(q);
    return a.filter((node, i) => node === b[i]).pop();
};

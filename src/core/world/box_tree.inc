// Adding and removing leaves. A leaf goes where it enlarges the boxes least, and on the way back up
// each node tries swapping a child with a grandchild, as Box2D's does, but within GM_TREE_LEAN.

// In proportion to the chance that a ray meets the box around two nodes.
static inline GM_ALWAYS_INLINE double joint_area_nd(const gm_tree_node_nd *a,
                                                    const gm_tree_node_nd *b) {
    gm_vecn size = vn_sub(vn_greater(a->hi, b->hi), vn_lesser(a->lo, b->lo));
#if GM_N == 3
    return size.x * (size.y + size.z) + size.y * size.z;
#else
    return size.x + size.y;
#endif
}

static inline int joint_height_nd(int a, int b) { return (a > b ? a : b) + 1; }

static inline bool is_upright_nd(int a, int b) {
    return a - b <= GM_TREE_LEAN && b - a <= GM_TREE_LEAN;
}

static inline void refit_node_nd(gm_tree_node_nd *nodes, int index) {
    gm_tree_node_nd *node = nodes + index;
    const gm_tree_node_nd *a = nodes + node->first, *b = nodes + node->second;
    node->lo = vn_lesser(a->lo, b->lo);
    node->hi = vn_greater(a->hi, b->hi);
    node->height = joint_height_nd(a->height, b->height);
    node->layers = a->layers == b->layers ? a->layers : a->layers | b->layers;
}

#ifdef GM_DEBUG
// Checks `levels` levels below a node, and returns how many nodes it saw.
static int check_nodes_nd(const gm_tree_node_nd *nodes, int index, int levels) {
    const gm_tree_node_nd *node = nodes + index;
    assert((node->first == 0) == (node->height == 0) && node->height < GM_TREE_DEPTH - 1);
    if (node->first == 0 || levels == 0) {
        return 1;
    }
    const gm_tree_node_nd *a = nodes + node->first, *b = nodes + node->second;
    assert(a->parent == index && b->parent == index && is_upright_nd(a->height, b->height));
    assert(node->height == joint_height_nd(a->height, b->height));
    assert(node->layers == (a->layers | b->layers));
    assert(gm_box_holds_nd(&node->lo, &node->hi, &a->lo, &a->hi));
    assert(gm_box_holds_nd(&node->lo, &node->hi, &b->lo, &b->hi));
    return 1 + check_nodes_nd(nodes, node->first, levels - 1) +
           check_nodes_nd(nodes, node->second, levels - 1);
}

// All of a small tree, and of a large one whatever a change at `index` can have touched.
static bool is_sound_nd(const gm_box_tree_nd *tree, int index) {
    const gm_tree_node_nd *nodes = gm_tree_nodes_nd(tree);
    for (; index != 0; index = nodes[index].parent) {
        check_nodes_nd(nodes, index, 2);
    }
    if (tree->last_used > 512) {
        return true;
    }
    int count = tree->root != 0 ? check_nodes_nd(nodes, tree->root, GM_TREE_DEPTH) : 0;
    for (index = tree->first_free; index != 0; index = nodes[index].parent) {
        count++;
    }
    return count == tree->last_used && (tree->root == 0 || nodes[tree->root].parent == 0);
}
#endif

static void replace_child_nd(gm_box_tree_nd *tree, int parent, int child, int other) {
    gm_tree_node_nd *nodes = gm_tree_nodes_nd(tree);
    nodes[other].parent = parent;
    if (parent == 0) {
        tree->root = other;
    } else if (nodes[parent].first == child) {
        nodes[parent].first = other;
    } else {
        nodes[parent].second = other;
    }
}

// The grandchild of `node` that had best change places with its uncle, or 0. The node's height is
// still the old one, and must stay within 1 of it, so that one swap can set its parent upright.
static int grandchild_to_lift_nd(const gm_tree_node_nd *nodes, const gm_tree_node_nd *node,
                                 bool tidies) {
    const gm_tree_node_nd *uncle = nodes + node->first, *parent = nodes + node->second;
    if (!is_upright_nd(uncle->height, parent->height)) {
        parent = uncle->height > parent->height ? uncle : parent;
        return nodes[parent->first].height > nodes[parent->second].height ? parent->first
                                                                          : parent->second;
    }
    int best = 0;
    double best_gain = 0.0;
    for (int side = 0; side < 2 && tidies; side++) {
        double area = joint_area_nd(parent, parent);
        for (int k = 0; k < 2 && parent->first != 0; k++) {
            int lifted = k == 0 ? parent->first : parent->second;
            const gm_tree_node_nd *stays = nodes + (k == 0 ? parent->second : parent->first);
            double gain = area - joint_area_nd(uncle, stays);
            if (gain > best_gain) {
                int below = joint_height_nd(uncle->height, stays->height);
                int growth = joint_height_nd(below, nodes[lifted].height) - node->height;
                if (is_upright_nd(uncle->height, stays->height) &&
                    is_upright_nd(below, nodes[lifted].height) && growth >= -1 && growth <= 1) {
                    best = lifted;
                    best_gain = gain;
                }
            }
        }
        uncle = nodes + node->second;
        parent = nodes + node->first;
    }
    return best;
}

static void mend_upward_nd(gm_box_tree_nd *tree, int index, bool tidies) {
    gm_tree_node_nd *nodes = gm_tree_nodes_nd(tree);
    for (; index != 0; index = nodes[index].parent) {
        int lifted = grandchild_to_lift_nd(nodes, nodes + index, tidies);
        if (lifted != 0) {
            int parent = nodes[lifted].parent;
            int uncle = nodes[index].first + nodes[index].second - parent;
            replace_child_nd(tree, index, uncle, lifted);
            replace_child_nd(tree, parent, lifted, uncle);
            refit_node_nd(nodes, parent);
        }
        refit_node_nd(nodes, index);
    }
}

static int take_node_nd(gm_box_tree_nd *tree) {
    int index = tree->first_free;
    if (index == 0) {
        return ++tree->last_used;
    }
    tree->first_free = gm_tree_nodes_nd(tree)[index].parent;
    return index;
}

static void free_node_nd(gm_box_tree_nd *tree, int index) {
    gm_tree_nodes_nd(tree)[index].parent = tree->first_free;
    tree->first_free = index;
}

static int nearest_leaf_nd(const gm_tree_node_nd *nodes, int index, const gm_tree_node_nd *leaf) {
    while (nodes[index].first != 0) {
        const gm_tree_node_nd *a = nodes + nodes[index].first, *b = nodes + nodes[index].second;
        // A leaf costs a new parent; another node its growth, and then at least the new leaf.
        double with_a = joint_area_nd(a, leaf), with_b = joint_area_nd(b, leaf);
        double own = joint_area_nd(leaf, leaf);
        double cost_a = a->first == 0 ? with_a : with_a - joint_area_nd(a, a) + own;
        double cost_b = b->first == 0 ? with_b : with_b - joint_area_nd(b, b) + own;
        bool takes_a = cost_a != cost_b   ? cost_a < cost_b
                       : with_a != with_b ? with_a < with_b
                                          : a->height < b->height;
        index = takes_a ? nodes[index].first : nodes[index].second;
    }
    return index;
}

int gm_tree_add_nd(gm_box_tree_nd *tree, gm_vecn lo, gm_vecn hi, uint32_t layers, int item) {
    gm_tree_node_nd *nodes = gm_tree_nodes_nd(tree);
    int leaf = take_node_nd(tree);
    gm_tree_node_nd made = {lo, hi, 0, item, 0, 0, layers};
    nodes[leaf] = made;
    if (tree->root == 0) {
        tree->root = leaf;
        return leaf;
    }
    int sibling = nearest_leaf_nd(nodes, tree->root, nodes + leaf), joint = take_node_nd(tree);
    replace_child_nd(tree, nodes[sibling].parent, sibling, joint);
    nodes[joint].first = sibling;
    nodes[joint].second = leaf;
    nodes[joint].height = 0;
    nodes[sibling].parent = nodes[leaf].parent = joint;
    mend_upward_nd(tree, joint, true);
    GM_ASSERT(is_sound_nd(tree, leaf));
    return leaf;
}

void gm_tree_remove_nd(gm_box_tree_nd *tree, int leaf) {
    gm_tree_node_nd *nodes = gm_tree_nodes_nd(tree);
    int joint = nodes[leaf].parent;
    free_node_nd(tree, leaf);
    if (joint == 0) {
        tree->root = 0;
        return;
    }
    int sibling = nodes[joint].first + nodes[joint].second - leaf;
    replace_child_nd(tree, nodes[joint].parent, joint, sibling);
    free_node_nd(tree, joint);
    mend_upward_nd(tree, nodes[sibling].parent, false);
    GM_ASSERT(is_sound_nd(tree, sibling));
}

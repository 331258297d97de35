// The broad phases that build a tree. A comparison with one of the tree's own boxes counts as a test too.

#include "lab/crowd_run.h"

#include <numeric>
#include <utility>

namespace graze {
namespace {

constexpr const char* quadtreeListing = R"(
void insert(Node& node, Box a) {
  for (Node& child : node.children)
    if (child.holds(a)) return insert(child, a);
  node.boxes.push_back(a);
  if (node.isLeaf() && node.boxes.size() > 4)
    node.splitInFour();
}
void findPairs(Node node, vector<Box> above) {
  for (Box a : node.boxes) {
    for (Box b : above)
      if (tests++, overlap(a, b)) pairs++;
    above.push_back(a);
  }
  for (Node child : node.children)
    findPairs(child, thoseThatReach(above, child));
})";

constexpr const char* boxTreeListing = R"(
Node build(vector<Box> boxes) {
  Node node = {boundsOf(boxes)};
  if (boxes.size() > 1) {
    auto [low, high] = halveAlongLongerSide(boxes);
    node.children = {build(low), build(high)};
    compare(node.children[0], node.children[1]);
  }
  return node;
}
void compare(Node a, Node b) {
  if (tests++, !overlap(a, b)) return;
  if (a.isLeaf() && b.isLeaf()) { pairs++; return; }
  if (a.count < b.count) swap(a, b);
  for (Node child : a.children) compare(child, b);
})";

constexpr std::size_t mostNodesDrawn = 4000;

template <class Node>
std::vector<Box> boxesOfNodes(const std::vector<Node>& nodes)
{
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < std::min(nodes.size(), mostNodesDrawn); ++i) {
        boxes.push_back(nodes[i].box);
    }
    return boxes;
}

class Quadtree {
public:
    explicit Quadtree(CrowdRun& crowd) : m_crowd(crowd) {}

    void findPairs()
    {
        Recorder& run = m_crowd.run;
        run.begin(quadtreeListing, {{"node", Ink::Probe},
                                    {"above", Ink::Result},
                                    {"a", Ink::A},
                                    {"b", Ink::B},
                                    {"tests"},
                                    {"pairs", Ink::Hit}});
        m_nodes.push_back({m_crowd.bounds()});
        m_crowd.onShow([this] { show(); });
        m_current = 0;
        m_crowd.step(
            {}, "void insert",
            GRAZE_TEXT("Trace", "Start with one node around everything. A node splits in four when it gets crowded."));
        for (Index a = 0; a < m_crowd.size(); ++a) {
            insert(a);
        }
        search(0, {});
        m_current.reset();
        m_crowd.finish("void findPairs");
    }

private:
    using Index = CrowdRun::Index;
    struct Node {
        Box box;
        int depth = 0;
        std::size_t firstChild = 0; ///< 0 in a leaf.
        std::vector<Index> boxes;
    };

    [[nodiscard]] std::size_t childHolding(std::size_t node, Index a) const
    {
        const std::size_t first = m_nodes[node].firstChild;
        for (std::size_t child = first; first > 0 && child < first + 4; ++child) {
            if (united(m_nodes[child].box, m_crowd.boxes[a]) == m_nodes[child].box) {
                return child;
            }
        }
        return node;
    }

    void insert(Index a)
    {
        constexpr std::size_t roomInLeaf = 4;
        constexpr int deepest = 16;
        std::size_t node = 0;
        while (childHolding(node, a) != node) {
            node = childHolding(node, a);
        }
        m_current = node;
        m_nodes[node].boxes.push_back(a);
        const bool isLeaf = m_nodes[node].firstChild == 0;
        m_crowd.step(
            a, "node.boxes.push_back",
            isLeaf ? GRAZE_TEXT("Trace", "This box goes into the smallest node that holds all of it.")
                   : GRAZE_TEXT("Trace", "This box lies across a dividing line, so it stays in the larger node."));
        if (isLeaf && m_nodes[node].boxes.size() > roomInLeaf && m_nodes[node].depth < deepest) {
            split(node);
            m_crowd.step(
                {}, "splitInFour",
                GRAZE_TEXT("Trace",
                           "The node is crowded, so it splits. Each box that fits into a quarter moves down."));
        }
    }

    void split(std::size_t node)
    {
        const Box box = m_nodes[node].box;
        const Vec2 middle = box.center();
        m_nodes[node].firstChild = m_nodes.size();
        for (const Vec2 corner :
             {Vec2{box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}}) {
            m_nodes.push_back({united(boxAt(corner), boxAt(middle)), m_nodes[node].depth + 1});
        }
        for (const Index each : std::exchange(m_nodes[node].boxes, {})) {
            m_nodes[childHolding(node, each)].boxes.push_back(each);
        }
    }

    void search(std::size_t node, std::vector<Index> above)
    {
        for (const Index a : m_nodes[node].boxes) {
            m_current = node;
            m_above = above;
            for (const Index b : above) {
                m_crowd.test(a, b, "if (tests++");
            }
            above.push_back(a);
        }
        const std::size_t first = m_nodes[node].firstChild;
        for (std::size_t child = first; first > 0 && child < first + 4; ++child) {
            if (m_nodes[child].firstChild == 0 && m_nodes[child].boxes.empty()) {
                continue;
            }
            std::vector<Index> reaching;
            std::copy_if(above.begin(), above.end(), std::back_inserter(reaching), [&](Index each) {
                return m_crowd.overlap(m_crowd.boxes[each], grown(m_nodes[child].box, touchDepth));
            });
            m_current = child;
            m_above = reaching;
            m_crowd.step(
                {}, "findPairs(child",
                GRAZE_TEXT(
                    "Trace",
                    "Go down into a quarter. Boxes of the larger nodes that reach into it, and come along: %1 of %2."),
                reaching.size(), above.size());
            search(child, reaching);
        }
        m_above = {};
    }

    void show() const
    {
        Recorder& run = m_crowd.run;
        run.draw("tree", Ink::Extra).frames(boxesOfNodes(m_nodes));
        run.drop({"node"});
        if (m_current) {
            run.set("node", m_nodes[*m_current].box).frame(m_nodes[*m_current].box).cell(m_nodes[*m_current].box);
        }
        std::vector<Box> above;
        for (const Index each : m_above) {
            above.push_back(m_crowd.boxes[each]);
        }
        run.set("above", above.size()).unnamed().frames(above);
    }

    CrowdRun& m_crowd;
    std::vector<Node> m_nodes;
    std::optional<std::size_t> m_current;
    std::span<const Index> m_above;
};

class BoxTree {
public:
    explicit BoxTree(CrowdRun& crowd) : m_crowd(crowd), m_order(crowd.size())
    {
        std::iota(m_order.begin(), m_order.end(), 0);
    }

    void findPairs()
    {
        m_crowd.run.begin(boxTreeListing,
                          {{"node", Ink::Probe}, {"a", Ink::A}, {"b", Ink::B}, {"tests"}, {"pairs", Ink::Hit}});
        m_crowd.onShow([this] { show(); });
        m_crowd.step(
            {}, "Node build",
            GRAZE_TEXT(
                "Trace",
                "Put the boxes into ever smaller groups, each with a box around it. One test can then rule out two whole groups."));
        if (!m_order.empty()) {
            build(m_order);
        }
        m_current.reset();
        m_crowd.finish("return node");
    }

private:
    using Index = CrowdRun::Index;
    struct Node {
        Box box;
        std::span<Index> members;
        std::array<std::size_t, 2> children{};
    };

    std::size_t build(std::span<Index> members)
    {
        const std::size_t node = m_nodes.size();
        Box box = m_crowd.boxes[members.front()];
        for (const Index each : members) {
            box = united(box, m_crowd.boxes[each]);
        }
        m_nodes.push_back({box, members});
        if (members.size() == 1) {
            return node;
        }
        const Vec2 axis = box.width() >= box.height() ? Vec2{1, 0} : Vec2{0, 1};
        const auto placeOf = [&](Index each) { return std::pair(dot(m_crowd.boxes[each].center(), axis), each); };
        const std::size_t half = members.size() / 2;
        std::nth_element(members.begin(), members.begin() + static_cast<std::ptrdiff_t>(half), members.end(),
                         [&](Index a, Index b) { return placeOf(a) < placeOf(b); });
        m_current = node;
        m_crowd.step({}, "auto [low",
                     GRAZE_TEXT("Trace", "This node holds %1 boxes. Halve them along its longer side."),
                     members.size());
        const std::array children{build(members.first(half)), build(members.subspan(half))};
        m_nodes[node].children = children;
        m_current = node;
        compare(children[0], children[1]);
        return node;
    }

    void compare(std::size_t a, std::size_t b)
    {
        const std::size_t inA = m_nodes[a].members.size();
        const std::size_t inB = m_nodes[b].members.size();
        if (inA == 1 && inB == 1) {
            m_crowd.test(m_nodes[a].members[0], m_nodes[b].members[0], "if (tests++");
            return;
        }
        const bool overlap = m_crowd.overlap(m_nodes[a].box, m_nodes[b].box);
        m_compared = {a, b};
        m_crowd.step(
            {}, overlap ? "for (Node child" : "if (tests++",
            overlap ? GRAZE_TEXT("Trace", "The boxes around these two groups overlap, so look into the larger group.")
                    : GRAZE_TEXT("Trace",
                                 "The boxes around these two groups do not overlap. This one test rules out %1 pairs."),
            inA * inB);
        m_compared.reset();
        for (std::size_t i = 0; overlap && i < 2; ++i) {
            inA >= inB ? compare(m_nodes[a].children[i], b) : compare(a, m_nodes[b].children[i]);
        }
    }

    void show() const
    {
        Recorder& run = m_crowd.run;
        run.draw("tree", Ink::Extra).frames(boxesOfNodes(m_nodes));
        run.drop({"node"});
        if (m_current) {
            run.set("node", m_nodes[*m_current].box).frame(m_nodes[*m_current].box);
        }
        for (std::size_t i = 0; m_compared && i < 2; ++i) {
            const Box& box = m_nodes[(*m_compared)[i]].box;
            run.set(i == 0 ? "a" : "b", box).frame(box).cell(box);
        }
    }

    CrowdRun& m_crowd;
    std::vector<Index> m_order;
    std::vector<Node> m_nodes;
    std::optional<std::size_t> m_current;
    std::optional<std::array<std::size_t, 2>> m_compared;
};

} // namespace

void findInQuadtree(CrowdRun& crowd)
{
    Quadtree(crowd).findPairs();
}

void findInBoxTree(CrowdRun& crowd)
{
    BoxTree(crowd).findPairs();
}

} // namespace graze

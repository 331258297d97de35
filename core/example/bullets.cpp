#include <graze/body_set.h>

#include <iostream>

int main()
{
    // Prepare each shape once.
    const graze::Body bullet(graze::Circle{{0, 0}, 2});
    graze::BodySet set;
    const graze::BodyId ship = set.add(graze::Body(graze::Polygon{{{100, 0}, {140, -20}, {140, 20}}}));
    std::vector<graze::BodyPair> candidates(100); // In a larger game, from a PairFinder.
    for (graze::BodyPair& pair : candidates) {
        pair = {ship, set.add(bullet)};
    }

    std::vector<graze::BodyPair> hits;
    for (int frame = 1; frame <= 600 && hits.empty(); ++frame) {
        for (graze::BodyId id = ship + 1; id < set.size(); ++id) {
            set.moveTo(id, {3.0 * frame, 4.0 * id - 200});
        }
        set.findOverlaps(candidates, hits); // All the verdicts in one call.
        for (const auto [a, b] : hits) {
            const graze::Contact contact = graze::collide(set[a], set[b]);
            std::cout << "frame " << frame << ": bullet " << b << " is " << -contact.separation << " px deep\n";
        }
    }
}

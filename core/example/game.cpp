#include <graze/files.h>
#include <graze/world.h>

#include <iostream>

int main(int argc, char** argv)
{
    auto loaded = graze::loadScene(argc > 1 ? argv[1] : "level.graze");
    if (!loaded) {
        std::cerr << graze::describe(loaded.error()) << '\n';
        return 1;
    }
    std::vector<graze::Sprite>& sprites = loaded->scene.sprites;
    graze::World world(loaded->scene);

    for (int frame = 1; frame <= 600 && world.hitCount() == 0; ++frame) {
        std::vector<graze::SpriteId> moved;
        for (graze::SpriteId id = 0; id < sprites.size(); ++id) {
            if (sprites[id].motion) {
                sprites[id].position = sprites[id].position + sprites[id].motion->velocity;
                moved.push_back(id);
            }
        }
        world.update(moved); // Only these are tested again.
        for (const graze::Pair pair : world.hits()) {
            std::cout << "frame " << frame << ": " << sprites[pair.a].name << " hits " << sprites[pair.b].name << ", "
                      << world.contacts(pair).front().depth << " px deep\n";
        }
    }
}

#include "words/sprite_names.h"

#include "words/language.h"

namespace graze::app {

QString shownName(const Scene& scene, SpriteId sprite)
{
    return shownName(scene.settings, scene.sprites[sprite].name);
}

QString shownName(const SceneSettings& settings, const std::string& name)
{
    const auto entry = settings.spriteNames.find(name);
    if (entry == settings.spriteNames.end()) {
        return QString::fromStdString(name);
    }
    Translations names = entry->second;
    if (std::string& english = names["en"]; english.empty()) {
        english = name;
    }
    return inCurrentLanguage(names);
}

} // namespace graze::app

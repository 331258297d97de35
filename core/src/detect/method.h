#pragma once

#include "detect/broad_phase.h"
#include "detect/colliders.h"

#include <graze/experimental/inspect.h>
#include <graze/explain.h>
#include <graze/methods.h>
#include <graze/scene.h>

namespace graze {

class MaskCache;

/// Two sprites, and what a method may need to compare them.
struct Question {
    const Sprite& a;
    const Sprite& b;
    const SceneSettings& settings;
    const BodyStore& bodies;
    const MaskCache& masks;
};

enum class Answer : std::uint8_t { NoHit, Hit, Refused };

/// What a method tests of a sprite, as far as the index needs to know. Two sprites hit only if their bounds meet.
struct Footprint {
    /// `Rect` and `Disc` are one shape that fills the bounds, so most verdicts can be read off those alone.
    enum class Form : std::uint8_t { Other, Rect, Disc };
    Bounds bounds;
    Form form = Form::Other;
};

/// The footprint of every sprite of an asset that is neither turned nor flipped, before its scale and position.
struct AssetFootprint {
    Box box;
    Footprint::Form form = Footprint::Form::Other;

    [[nodiscard]] Footprint of(const Sprite& sprite) const
    {
        const Vec2 from = sprite.position + Vec2{box.left, box.top} * sprite.scale;
        const Vec2 to = sprite.position + Vec2{box.right, box.bottom} * sprite.scale;
        return {boundsAround({from.x, from.y, to.x, to.y}), form};
    }
};

/// False where a game has let a number of the sprite's become NaN, infinite, or too large for a float. Such a sprite
/// has no bounds and hits nothing.
inline bool isSomewhere(const Sprite& sprite)
{
    return std::abs(sprite.position.x) + std::abs(sprite.position.y) + std::abs(sprite.scale) + sprite.rotation * 0 <
           1e37;
}

inline bool isTurnedOrFlipped(const Sprite& sprite)
{
    return sprite.rotation != 0 || sprite.flipX || sprite.flipY;
}

using ContactVisitor = std::function<void(const SpriteContact&)>;

/// One way to tell whether two sprites hit. It has no state, and any number of threads may use it at once.
/// It leaves the `pair` and the `method` of contacts to its caller.
class MethodRules {
public:
    /// `doubt` is how far, in pixels, what is tested may differ from a `Rect` or `Disc`.
    explicit MethodRules(Method method, double doubt = 0) : m_info(infoOf(method)), m_doubt(doubt) {}
    virtual ~MethodRules() = default;

    [[nodiscard]] const MethodInfo& info() const { return m_info; }
    [[nodiscard]] double doubt() const { return m_doubt; }
    [[nodiscard]] virtual Footprint footprint(const Sprite& sprite, const BodyStore& bodies) const = 0;
    /// A shortcut to `footprint` for crowds that share an asset, where the method and the asset allow one.
    [[nodiscard]] virtual std::optional<AssetFootprint> assetFootprint(const Shared<Asset>& asset,
                                                                       const BodyStore& bodies) const;
    [[nodiscard]] virtual std::vector<TestedShape> shapes(const Sprite& sprite, const BodyStore& bodies) const = 0;

    [[nodiscard]] virtual Answer test(const Question& question) const = 0;
    /// Why `test` refuses, if it does.
    [[nodiscard]] virtual std::optional<Problem> problem(const Question& question) const;
    /// The deepest or nearest contact, without its area. None where there is nothing to compare.
    [[nodiscard]] virtual std::optional<SpriteContact> measure(const Question& question) const = 0;
    [[nodiscard]] virtual std::optional<double> area(const Question& question, const SpriteContact& contact) const = 0;
    [[nodiscard]] virtual Region region(const Question& question, const SpriteContact& contact) const = 0;
    /// Ranks neighbors: the gap, or less than 0 by more for a deeper hit.
    [[nodiscard]] virtual std::optional<double> separation(const Question& question) const;

    /// The hits and the contacts within `margin`, in order and with their areas.
    virtual void forEachContact(const Question& question, std::optional<double> margin,
                                const ContactVisitor& visit) const;
    /// How many those are. It may stop once there are more than `enough`.
    [[nodiscard]] virtual std::size_t countContacts(const Question& question, std::optional<double> margin,
                                                    std::size_t enough) const;

    /// Adds the steps, and whatever else is the method's own, to an explanation that has its contact and its shapes.
    virtual void explain(const Question& question, Explanation& explanation) const = 0;
    /// Why the verdict is a false hit or a miss.
    [[nodiscard]] virtual Verdict::Reason blame(const Question& question, Verdict::Judgment judgment) const = 0;
    [[nodiscard]] virtual std::optional<std::string> snippet(const Question& question,
                                                             const Explanation& explanation) const = 0;

private:
    const MethodInfo& m_info;
    double m_doubt;
};

[[nodiscard]] inline const MethodRules& rulesOf(Method method)
{
    return infoOf(method).rules();
}

} // namespace graze

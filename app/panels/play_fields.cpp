#include "dialogs/layers_dialog.h"
#include "document/sprite_edits.h"
#include "panels/property_fields.h"

#include <graze/experimental/timing.h>

namespace graze::app {
namespace {

/// Fields for the motion or the animation of the selected sprites.
template <class Part>
struct PartFields {
    Form& form;
    Workspace& workspace;
    Shared<Part> Sprite::*part;

    [[nodiscard]] const Part& value() const { return *(firstSelected(workspace).*part); }

    void edit(const Text& name, const std::function<void(Part&)>& change) const
    {
        editSelection(workspace.document(), changeOf(name), [&](Sprite& sprite) {
            Part edited = *(sprite.*part);
            change(edited);
            if (edited != *(sprite.*part)) {
                sprite.*part = std::move(edited);
            }
        });
    }

    void vector(const Text& label, const Text& tip, Vec2 Part::*member, Form::Condition shown = {}) const
    {
        form.xyRow(label, std::move(shown));
        for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
            form.number(
                tip.arg(axis == &Vec2::x ? QStringLiteral("X") : QStringLiteral("Y")),
                [*this, member, axis] { return value().*member.*axis; },
                [*this, label, member, axis](double number) {
                    edit(label, [&](Part& edited) { edited.*member.*axis = number; });
                });
        }
    }

    void number(const Text& label, const Text& tip, double Part::*member, double step, Form::Condition shown) const
    {
        form.row(label, std::move(shown));
        form.number(
            tip, [*this, member] { return value().*member; },
            [*this, label, member](double number) { edit(label, [&](Part& edited) { edited.*member = number; }); },
            step);
    }

    template <class Option>
    void choice(const Text& label, const std::vector<Text>& options, Option Part::*member) const
    {
        form.row(label);
        form.choice(
            label, [options] { return QStringList(options.begin(), options.end()); },
            [*this, member] { return static_cast<int>(value().*member); },
            [*this, label, member](int index) {
                edit(label, [&](Part& edited) { edited.*member = static_cast<Option>(index); });
            });
    }

    void integer(const Text& name, int Part::*member) const
    {
        form.integer(
            name, [*this, member] { return value().*member; },
            [*this, name, member](int number) { edit(name, [&](Part& edited) { edited.*member = number; }); });
    }
};

} // namespace

void addMotionFields(Form& form, Workspace& workspace)
{
    const PartFields<Motion> fields{form, workspace, &Sprite::motion};
    form.section(Text::tr("Motion"), [&] { return !workspace.selection().empty() && !workspace.editsColliders(); });
    fields.vector(Text::tr("Velocity"), Text::tr("Velocity in %1, pixels a tick"), &Motion::velocity);
    fields.vector(Text::tr("Steering"), Text::tr("Move in %1 while W, A, S or D is held, pixels a tick"),
                  &Motion::steer);
    fields.vector(Text::tr("Gravity"), Text::tr("Added to the velocity in %1 on each tick"), &Motion::gravity);
    fields.choice(Text::tr("At walls"), {Text::tr("Pass through"), Text::tr("Bounce")}, &Motion::walls);
    fields.vector(Text::tr("Wall step"), Text::tr("Step in %1 at each bounce off a wall"), &Motion::wallStep,
                  [=] { return fields.value().walls == Motion::Walls::Bounce; });
    fields.choice(
        Text::tr("On a hit"),
        {Text::tr("Nothing"), Text::tr("Reverse"), Text::tr("Bounce"), Text::tr("Slide"), Text::tr("Impulse")},
        &Motion::onHit);
    const auto trades = [=] { return fields.value().onHit == Motion::OnHit::Impulse; };
    fields.number(Text::tr("Jump"), Text::tr("Upward speed that W gives while the sprite stands on something"),
                  &Motion::jump, 1, [=] { return fields.value().gravity != Vec2{} || fields.value().jump > 0; });
    fields.number(Text::tr("Mass"), Text::tr("Mass"), &Motion::mass, 1, trades);
    fields.number(Text::tr("Restitution"), Text::tr("How much of the closing speed comes back, from 0 to 1"),
                  &Motion::restitution, 0.1, trades);
    form.row();
    form.check(
        Text::tr("Show the band it sweeps"), [=] { return fields.value().guide; },
        [=](bool on) { fields.edit(Text::tr("Motion"), [&](Motion& motion) { motion.guide = on; }); });
}

void addAnimationFields(Form& form, Workspace& workspace)
{
    const PartFields<Animation> fields{form, workspace, &Sprite::animation};
    const auto asset = [&]() -> const Asset& { return *firstSelected(workspace).asset; };
    const auto animated = [&] { return static_cast<bool>(firstSelected(workspace).animation); };
    const auto steady = [=] { return animated() && fields.value().name.empty(); };
    const auto animate = [&](std::optional<Animation> animation) {
        editSelection(workspace.document(), changeOf(Text::tr("Animation")), [&](Sprite& sprite) {
            if (animation) {
                animation->kept.extras = sprite.animation->kept.extras;
            }
            sprite.animation = animation ? Shared(*animation) : Shared<Animation>();
            const Clip* clip = clipPlayedBy(sprite);
            const auto [first, last] = framesPlayedBy(sprite);
            sprite.frame = clip != nullptr ? startOf(*clip) : std::clamp(sprite.frame, first, last);
        });
    };
    form.section(Text::tr("Animation"), [&, asset] {
        return workspace.single() != nullptr && asset().frames > 1 && !workspace.editsColliders();
    });
    form.row();
    form.check(Text::tr("Animate while playing"), animated, [=, &workspace](bool on) {
        const Art& art = *asset().art;
        const Clip* shown = clipHolding(art, firstSelected(workspace).frame);
        const Animation animation = shown != nullptr ? animationOf(*shown, art) : Animation{.ticks = 6};
        animate(on ? std::optional(animation) : std::nullopt);
    });

    // The last choice is a run of frames without a name.
    const auto clipNames = [=] {
        QStringList names;
        for (const Clip& clip : asset().art->animations) {
            names << QString::fromStdString(clip.name);
        }
        return names << Text::tr("Frames at one pace");
    };
    const auto currentClip = [=, &workspace] {
        const std::vector<Clip>& clips = asset().art->animations;
        const Clip* clip = clipPlayedBy(firstSelected(workspace));
        return !animated() ? -1 : static_cast<int>(clip != nullptr ? clip - clips.data() : std::ssize(clips));
    };
    form.row(Text::tr("Named"), [=] { return !asset().art->animations.empty(); });
    form.choice(Text::tr("Named animation"), clipNames, currentClip, [=, &workspace](int index) {
        const Art& art = *asset().art;
        if (index < std::ssize(art.animations)) {
            animate(animationOf(art.animations[index], art));
        } else if (!steady()) {
            const Clip* played = clipPlayedBy(firstSelected(workspace));
            animate(played != nullptr ? steadyAnimationOf(*played, art) : Animation{.ticks = 6});
        }
    });
    form.row(Text::tr("Frames"), steady);
    fields.integer(Text::tr("First frame"), &Animation::first);
    form.integer(
        Text::tr("Last frame"), [=] { return fields.value().last.value_or(asset().frames - 1); },
        [=](int last) { fields.edit(Text::tr("Last frame"), [&](Animation& animation) { animation.last = last; }); });
    form.row(Text::tr("Frame step"), steady);
    fields.integer(Text::tr("Frame step"), &Animation::step);
    form.row(Text::tr("Ticks a frame"), steady);
    fields.integer(Text::tr("Ticks a frame"), &Animation::ticks);
}

void addSceneFields(Form& form, Workspace& workspace)
{
    Document& document = workspace.document();
    const auto settings = [&]() -> const SceneSettings& { return document.scene().settings; };
    const auto nothingSelected = [&] { return workspace.selection().empty(); };
    form.section(Text::tr("Scene"), nothingSelected);
    form.sizeRow(Text::tr("World size"));
    for (double WorldSize::*side : {&WorldSize::width, &WorldSize::height}) {
        form.number(
            side == &WorldSize::width ? Text::tr("Width") : Text::tr("Height"), [=] { return settings().world.*side; },
            [&, side](double size) {
                editSettings(document, changeOf(Text::tr("World size")),
                             [&](SceneSettings& edited) { edited.world.*side = size; });
            });
    }
    form.row(Text::tr("Grid step"));
    form.integer(
        Text::tr("Grid step"), [&] { return workspace.options().gridStep; },
        [&](int step) {
            ViewOptions options = workspace.options();
            options.gridStep = std::clamp(step, 2, 4096);
            options.grid = true;
            workspace.setOptions(options);
        });
    form.row();
    form.button(Text::tr("Collision Layers…"), [&] { editCollisionLayers(&form, document); });

    const auto editPlay = [&](const Text& name, const std::function<void(PlaySettings&)>& change) {
        editSettings(document, changeOf(name), [&](SceneSettings& edited) { change(edited.play); });
    };
    form.section(Text::tr("Play", "a heading"), nothingSelected);
    form.row();
    form.check(
        Text::tr("Continuous detection"), [=] { return settings().play.continuous; },
        [=](bool on) {
            editPlay(Text::tr("Continuous detection"), [&](PlaySettings& play) { play.continuous = on; });
        });
    form.row(Text::tr("Pause on a hit"));
    form.integer(
        Text::tr("Ticks to pause when a hit begins"), [=] { return settings().play.pauseOnHit; },
        [=](int ticks) { editPlay(Text::tr("Pause on a hit"), [&](PlaySettings& play) { play.pauseOnHit = ticks; }); });
    form.row(Text::tr("End when gone"));
    form.line(
        Text::tr("The run ends when the sprite of this name has left the world"),
        [=] { return QString::fromStdString(settings().play.endWhenGone); },
        [&, editPlay](const QString& name) {
            if (name.isEmpty() || document.scene().find(name.toStdString())) {
                editPlay(Text::tr("End when gone"), [&](PlaySettings& play) { play.endWhenGone = name.toStdString(); });
            } else {
                emit workspace.message(Text::tr("No sprite is named “%1”.").arg(name));
            }
        });
}

} // namespace graze::app

#include "document/track_edits.h"
#include "panels/property_fields.h"
#include "widgets/number_field.h"

#include <QLocale>

#include <memory>

namespace graze::app {
namespace {

const Collider* firstPickedCollider(const Workbench& bench)
{
    const std::vector<Part>& parts = bench.picks().parts;
    return !parts.empty() && parts.front().kind == Part::Kind::Collider
               ? &bench.asset()->collidersOrDefault()[parts.front().index]
               : nullptr;
}

void addMaterialRow(Form& form, Workspace& workspace, const Text& name, std::optional<double> Material::*member,
                    const Form::Condition& shown)
{
    Workbench& bench = workspace.bench();
    const auto get = [&bench, member] {
        const std::optional<double> value = (*firstPickedCollider(bench)->material).*member;
        return value ? QString::number(*value, 'g', QLocale::FloatingPointShortest) : QString();
    };
    const auto set = [&workspace, &bench, name, member](const QString& text) {
        const std::optional<double> value = parseNumber(text);
        if (!value && !text.trimmed().isEmpty()) {
            workspace.say(Text::tr("“%1” is not a number.").arg(text));
            return;
        }
        editPickedColliders(bench, changeOf(name), [&](Collider& collider) {
            Material material = *collider.material;
            material.*member = value;
            collider.material = material == Material() ? Shared<Material>() : material;
        });
    };
    form.row(name, shown);
    form.line(name, get, set);
}

} // namespace

void addPhysicsFields(Form& form, Workspace& workspace)
{
    Workbench& bench = workspace.bench();
    const auto any = [&bench] { return firstPickedCollider(bench) != nullptr; };
    // Few colliders have a material, so its rows stay folded until it is asked for.
    const auto asked = std::make_shared<bool>(false);
    const auto unfolded = [&bench, any, asked] {
        return any() && (*asked || *firstPickedCollider(bench)->material != Material());
    };
    form.row({}, any);
    form.check(
        Text::tr("One-way"), [&bench] { return firstPickedCollider(bench)->oneWay; },
        [&bench](bool on) {
            editPickedColliders(bench, changeOf(Text::tr("One-way")),
                                [on](Collider& collider) { collider.oneWay = on; });
        });
    form.check(Text::tr("Material"), unfolded, [&bench, asked](bool on) {
        *asked = on;
        if (!on && *firstPickedCollider(bench)->material != Material()) {
            editPickedColliders(bench, changeOf(Text::tr("Material")),
                                [](Collider& collider) { collider.material = {}; });
        }
    });
    addMaterialRow(form, workspace, Text::tr("Density"), &Material::density, unfolded);
    addMaterialRow(form, workspace, Text::tr("Friction"), &Material::friction, unfolded);
    addMaterialRow(form, workspace, Text::tr("Restitution"), &Material::restitution, unfolded);
    form.row({}, unfolded);
    form.note(
        [] { return Text::tr("For exports, in the engine's own units. An empty field leaves it to the engine."); });
}

} // namespace graze::app

#include "document/collider_edits.h"
#include "document/part_edits.h"
#include "document/track_edits.h"
#include "panels/property_fields.h"

#include <graze/polygon.h>

#include <QRegularExpression>

#include <set>

namespace graze::app {
namespace {

/// Such as "0-3, 7".
QString frameRanges(const Asset& asset, Part part)
{
    QStringList ranges;
    for (int first = 0; first < asset.frames; ++first) {
        if (existsOn(asset, part, first)) {
            int last = first;
            while (last + 1 < asset.frames && existsOn(asset, part, last + 1)) {
                ++last;
            }
            ranges << (last == first ? QString::number(first) : QStringLiteral("%1-%2").arg(first).arg(last));
            first = last;
        }
    }
    return ranges.join(QStringLiteral(", "));
}

std::optional<std::vector<int>> parseFrameRanges(const QString& text, int count)
{
    static const QRegularExpression range(QStringLiteral(R"(^\s*(\d{1,9})\s*(?:[-–~]\s*(\d{1,9}))?\s*$)"));
    std::set<int> frames;
    for (const QString& part :
         text.normalized(QString::NormalizationForm_KC).replace(u'、', u',').split(u',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = range.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        if (!match.hasMatch() || first > last || last >= count) {
            return std::nullopt;
        }
        for (int frame = first; frame <= last; ++frame) {
            frames.insert(frame);
        }
    }
    return std::vector(frames.begin(), frames.end());
}

struct ColliderFields {
    Form& form;
    Workspace& workspace;
    Workbench& bench;

    [[nodiscard]] const Asset& asset() const { return *bench.asset(); }
    [[nodiscard]] bool hasOne() const { return bench.picks().parts.size() == 1; }
    [[nodiscard]] Part part() const { return bench.picks().parts.front(); }
    [[nodiscard]] bool hasColliders() const
    {
        return !bench.picks().parts.empty() && part().kind == Part::Kind::Collider;
    }

    template <class Kind>
    [[nodiscard]] Form::Condition is() const
    {
        return [*this] { return bench.pickedShape() && std::holds_alternative<Kind>(*bench.pickedShape()); };
    }

    template <class Kind>
    void number(const Text& name, const std::function<double&(Kind&)>& member) const
    {
        const auto get = [*this, member] {
            Kind shape = std::get<Kind>(shapeOf(asset(), part()));
            return member(shape);
        };
        form.number(name, get, [*this, name, member](double value) {
            reshapePicked(bench, changeOf(name), [&](Shape shape) {
                member(std::get<Kind>(shape)) = value;
                return shape;
            });
        });
    }

    template <class Kind>
    void point(const Text& label, const Form::Condition& shown, const std::function<Vec2&(Kind&)>& member) const
    {
        form.xyRow(label, shown);
        number<Kind>(Text::tr("X in the frame"), [member](Kind& shape) -> double& { return member(shape).x; });
        number<Kind>(Text::tr("Y in the frame"), [member](Kind& shape) -> double& { return member(shape).y; });
    }

    void identity() const
    {
        form.row(Text::tr("Name"), [*this] { return bench.track().has_value(); });
        form.line(
            rowNameField(),
            [*this] {
                const bool unnamed =
                    !bench.isCharacter() && hasColliders() && asset().collidersOrDefault()[part().index].name.empty();
                return unnamed ? QString() : QString::fromStdString(bench.track()->name);
            },
            [*this](const QString& name) { workspace.say(renameTrack(bench, name.trimmed().toStdString())); });
        form.row(Text::tr("Layer"), [*this] { return hasColliders(); });
        form.suggest(
            Text::tr("Collision layer"), [*this] { return layerSuggestions(asset()); },
            [*this] { return QString::fromStdString(asset().collidersOrDefault()[part().index].layer); },
            [*this](const QString& layer) { setPickedLayer(bench, layer.trimmed().toStdString()); });
        form.row(Text::tr("Frames"), [*this] { return hasOne() && bench.isCharacter(); });
        form.line(
            Text::tr("The frames on which it has this shape, such as 0-3, 7"),
            [*this] { return frameRanges(asset(), part()); },
            [*this](const QString& text) {
                if (const std::optional<std::vector<int>> frames = parseFrameRanges(text, asset().frames)) {
                    setPickedFrames(bench, *frames);
                } else {
                    workspace.say(Text::tr("Give frames from 0 to %1, such as 0-3, 7.").arg(asset().frames - 1));
                }
            });
        form.row({}, [*this] { return bench.picks().parts.empty(); });
        form.note([] { return Text::tr("It is off on this frame."); });
        form.button(Text::tr("Switch On"), [*this] { switchHere(bench); });
        form.row({}, [*this] { return bench.picks().parts.size() > 1; });
        form.note([*this] { return Text::tr("%n selected", nullptr, std::ssize(bench.picks().parts)); });
    }

    void geometry() const
    {
        form.xyRow(Text::tr("Position"), is<Rect>());
        number<Rect>(Text::tr("X in the frame"), &Rect::x);
        number<Rect>(Text::tr("Y in the frame"), &Rect::y);
        form.sizeRow(Text::tr("Size"), is<Rect>());
        number<Rect>(Text::tr("Width"), &Rect::width);
        number<Rect>(Text::tr("Height"), &Rect::height);
        form.row(Text::tr("Rotation"), is<Rect>());
        number<Rect>(Text::tr("Rotation"), &Rect::rotation);
        point<Circle>(Text::tr("Center"), is<Circle>(), &Circle::center);
        form.row(Text::tr("Radius"), is<Circle>());
        number<Circle>(Text::tr("Radius"), &Circle::radius);
        point<Capsule>(Text::tr("From"), is<Capsule>(), &Capsule::from);
        point<Capsule>(Text::tr("To"), is<Capsule>(), &Capsule::to);
        form.row(Text::tr("Radius"), is<Capsule>());
        number<Capsule>(Text::tr("Radius"), &Capsule::radius);
        point<Circle>(
            Text::tr("Position"), [*this] { return hasOne() && !hasColliders(); }, &Circle::center);
    }

    void vertices() const
    {
        const auto vertex = [*this] { return bench.picks().vertices.empty() ? -1 : bench.picks().vertices.front(); };
        form.row({}, is<Polygon>());
        form.check(
            Text::tr("Closed"), [*this] { return !isPolyline(shapeOf(asset(), part())); },
            [*this](bool) { workspace.say(openOrClosePicked(bench)); });
        form.row(Text::tr("Vertex"), is<Polygon>());
        form.integer(
            Text::tr("Vertex number, or 0 for the whole polygon"), [vertex] { return vertex() + 1; },
            [*this](int number) {
                bench.pick({bench.picks().parts, {std::max(number, 0) - 1}});
            });
        form.note(
            [*this] { return Text::tr("of %1").arg(std::ssize(std::get<Polygon>(shapeOf(asset(), part())).points)); });
        const auto hasVertex = [*this] { return bench.picks().vertices.size() == 1; };
        point<Polygon>(Text::tr("Position"), hasVertex,
                       [vertex](Polygon& polygon) -> Vec2& { return polygon.points[vertex()]; });
        form.row({}, hasVertex);
        form.button(Text::tr("Insert Vertex"), [*this] { insertVertex(bench); });
        form.button(Text::tr("Delete Vertex"), [*this] { workspace.deleteFocused(); });
    }

    void pivot(const Text& name, double Vec2::*axis) const
    {
        form.number(
            name, [*this, axis] { return asset().pivotOrCenter().*axis; },
            [*this, axis](double value) {
                Transaction step(workspace.document());
                Vec2 moved = asset().pivotOrCenter();
                moved.*axis = value;
                movePivot(bench, step, asset(), moved);
                step.commit(Text::tr("Move Pivot"));
            });
    }
};

} // namespace

void addColliderFields(Form& form, Workspace& workspace)
{
    Workbench& bench = workspace.bench();
    const ColliderFields fields{form, workspace, bench};
    const auto any = [&] { return bench.isOpen() && (bench.track() || !bench.picks().parts.empty()); };
    const auto isPoint = [&] { return bench.track() && bench.track()->kind == Part::Kind::Point; };
    form.section(Text::tr("Collider"), [=] { return any() && !isPoint(); });
    form.section(Text::tr("Point"), [=] { return any() && isPoint(); });
    form.section({}, any);
    fields.identity();
    fields.geometry();
    fields.vertices();
    addPhysicsFields(form, workspace);
    form.dataRow(
        Text::tr("Data"), [=] { return keptOf(fields.asset(), fields.part()); },
        [&](const Kept& kept) { setPickedData(bench, kept); },
        [=] { return fields.bench.track() && !fields.bench.picks().parts.empty(); });
}

void addEditedAssetFields(Form& form, Workspace& workspace)
{
    Workbench& bench = workspace.bench();
    const ColliderFields fields{form, workspace, bench};
    form.section(Text::tr("Asset"), [&] { return bench.isOpen(); });
    form.xyRow(Text::tr("Pivot"));
    fields.pivot(Text::tr("X in the frame"), &Vec2::x);
    fields.pivot(Text::tr("Y in the frame"), &Vec2::y);
    form.dataRow(
        Text::tr("Asset data"), [&] { return bench.asset()->kept; },
        [&](const Kept& kept) { bench.edit(changeOf(Text::tr("Data")), [&](Asset& asset) { asset.kept = kept; }); });
    addSharingNote(form, workspace);
}

} // namespace graze::app

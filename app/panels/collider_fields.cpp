#include "document/collider_edits.h"
#include "panels/property_fields.h"
#include "widgets/localize.h"
#include "widgets/number_field.h"

#include <QRegularExpression>

#include <set>

namespace graze::app {
namespace {

/// Such as "0-3, 7".
QString frameRanges(const Collider& collider, int count)
{
    QStringList ranges;
    for (int first = 0; first < count; ++first) {
        if (collider.existsOn(first)) {
            int last = first;
            while (last + 1 < count && collider.existsOn(last + 1)) {
                ++last;
            }
            ranges << (last == first ? QString::number(first) : QStringLiteral("%1-%2").arg(first).arg(last));
            first = last;
        }
    }
    return ranges.join(QStringLiteral(", "));
}

bool setFrameRanges(Collider& collider, int count, const QString& text)
{
    static const QRegularExpression range(QStringLiteral(R"(^\s*(\d{1,9})\s*(?:[-–~]\s*(\d{1,9}))?\s*$)"));
    Collider edited = collider;
    setExists(edited, count, 0, count - 1, false);
    for (const QString& part :
         text.normalized(QString::NormalizationForm_KC).replace(u'、', u',').split(u',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = range.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        if (!match.hasMatch() || first > last || last >= count) {
            return false;
        }
        setExists(edited, count, first, last, true);
    }
    collider = std::move(edited);
    return true;
}

struct ColliderFields {
    Form& form;
    Workspace& workspace;

    [[nodiscard]] const Asset& asset() const { return *workspace.single()->asset; }
    [[nodiscard]] const Collider& collider() const { return asset().collidersOrDefault()[workspace.focus().collider]; }

    void edit(const Text& name, const std::function<void(Collider&)>& change) const
    {
        editCollider(workspace.document(), workspace.selection().front(), workspace.focus().collider, changeOf(name),
                     change);
    }

    template <class Kind>
    void row(const Text& label) const
    {
        form.row(label, [*this] { return std::holds_alternative<Kind>(*workspace.focusedShape()); });
    }

    template <class Kind>
    void number(const Text& name, const std::function<double&(Kind&)>& member) const
    {
        const auto get = [*this, member] {
            Kind shape = std::get<Kind>(*workspace.focusedShape());
            return member(shape);
        };
        form.number(name, get, [*this, name, member](double value) {
            Kind shape = std::get<Kind>(*workspace.focusedShape());
            member(shape) = value;
            edit(name, [&](Collider& edited) { edited.setShape(shape, asset().frameSize()); });
        });
    }

    template <class Kind>
    void point(const std::function<Vec2&(Kind&)>& member) const
    {
        number<Kind>(Text::tr("X in the frame"), [member](Kind& shape) -> double& { return member(shape).x; });
        number<Kind>(Text::tr("Y in the frame"), [member](Kind& shape) -> double& { return member(shape).y; });
    }

    void geometry() const
    {
        row<Rect>(Text::tr("Position"));
        number<Rect>(Text::tr("X in the frame"), &Rect::x);
        number<Rect>(Text::tr("Y in the frame"), &Rect::y);
        row<Rect>(Text::tr("Size"));
        number<Rect>(Text::tr("Width"), &Rect::width);
        number<Rect>(Text::tr("Height"), &Rect::height);
        row<Rect>(Text::tr("Rotation"));
        number<Rect>(Text::tr("Rotation"), &Rect::rotation);
        row<Circle>(Text::tr("Center"));
        point<Circle>(&Circle::center);
        row<Circle>(Text::tr("Radius"));
        number<Circle>(Text::tr("Radius"), &Circle::radius);
        row<Capsule>(Text::tr("From"));
        point<Capsule>(&Capsule::from);
        row<Capsule>(Text::tr("To"));
        point<Capsule>(&Capsule::to);
        row<Capsule>(Text::tr("Radius"));
        number<Capsule>(Text::tr("Radius"), &Capsule::radius);
    }

    void vertices() const
    {
        row<Polygon>(Text::tr("Vertex"));
        form.integer(
            Text::tr("Vertex number, or 0 for the whole polygon"), [*this] { return workspace.focus().vertex + 1; },
            [*this](int number) { workspace.focusOn(workspace.focus().collider, std::max(number, 0) - 1); });
        form.note([*this] { return Text::tr("of %1").arg(std::ssize(std::get<Polygon>(collider().geometry).points)); });
        const auto hasVertex = [*this] { return workspace.focus().vertex >= 0; };
        form.row(Text::tr("Position"), hasVertex);
        point<Polygon>([*this](Polygon& polygon) -> Vec2& { return polygon.points[workspace.focus().vertex]; });
        form.row({}, hasVertex);
        form.button(Text::tr("Insert Vertex"), [*this] {
            const ColliderFocus focus = workspace.focus();
            insertVertex(workspace.document(), workspace.selection().front(), focus.collider, focus.vertex);
            workspace.focusOn(focus.collider, focus.vertex + 1);
        });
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
                movePivot(step, workspace.selection().front(), asset(), moved);
                step.commit(Text::tr("Move Pivot"));
            });
    }
};

} // namespace

void addColliderFields(Form& form, Workspace& workspace)
{
    const ColliderFields fields{form, workspace};
    form.section(Text::tr("Collider"), [&] { return workspace.focus().collider >= 0; });
    form.row(Text::tr("Layer"));
    form.suggest(
        Text::tr("Collision layer"), [&] { return layerSuggestions(*firstSelected(workspace).asset); },
        [=] { return QString::fromStdString(fields.collider().layer); },
        [=](const QString& layer) {
            fields.edit(Text::tr("Layer"), [&](Collider& collider) { collider.layer = layer.trimmed().toStdString(); });
        });
    form.row(Text::tr("Frames"), [=] { return fields.asset().frames > 1; });
    form.line(
        Text::tr("The frames on which it exists, such as 0-3, 7"),
        [=] { return frameRanges(fields.collider(), fields.asset().frames); },
        [=](const QString& text) {
            const int count = fields.asset().frames;
            fields.edit(Text::tr("Frames"), [&](Collider& collider) {
                if (!setFrameRanges(collider, count, text)) {
                    emit fields.workspace.message(Text::tr("Give frames from 0 to %1, such as 0-3, 7.").arg(count - 1));
                }
            });
        });
    fields.geometry();
    fields.vertices();

    form.section(Text::tr("Asset"), [&] { return workspace.editsColliders(); });
    form.row(Text::tr("Pivot"));
    fields.pivot(Text::tr("X in the frame"), &Vec2::x);
    fields.pivot(Text::tr("Y in the frame"), &Vec2::y);
}

} // namespace graze::app

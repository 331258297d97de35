#include "panels/sheet_model.h"

#include "widgets/localize.h"
#include "words/wording.h"

#include <graze/experimental/hitboxes.h>

#include <algorithm>
#include <limits>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace graze::app {
namespace {

std::vector<SheetEntry> entriesOf(const Scene& scene)
{
    std::vector<SheetEntry> entries;
    entries.reserve(scene.assets.size());
    for (const Shared<Asset>& asset : scene.assets) {
        entries.push_back({asset, asset->name});
    }
    std::unordered_set<const Asset*> own;
    for (const Sprite& sprite : scene.sprites) {
        if (sprite.asset->name.empty() && sprite.asset->hasImage() && own.insert(sprite.asset.get()).second) {
            entries.push_back({sprite.asset, sprite.name});
        }
    }
    return entries;
}

/// Sorts without regard to case, and "rock 2" before "rock 10". `QCollator` does neither in the C locale.
QString naturalKey(const std::string& name)
{
    constexpr qsizetype width = 12;
    QString key;
    QString digits;
    for (const QChar letter : QString::fromStdString(name).toCaseFolded() + u' ') {
        if (letter.isDigit()) {
            digits += letter;
        } else {
            key += (digits.isEmpty() ? digits : std::exchange(digits, {}).rightJustified(width, u'0')) + letter;
        }
    }
    return key;
}

/// Art without a collider is the worst of all, and what is not known comes last.
double badness(const SheetEntry& entry, SheetModel::Order order)
{
    if (!entry.survey) {
        return -1;
    }
    if (order == SheetModel::Order::Vertices) {
        return entry.survey->vertices;
    }
    return entry.survey->bare ? std::numeric_limits<double>::infinity() : entry.survey->error.value_or(-1);
}

Text shapesOf(const SheetEntry& entry)
{
    if (entry.survey->vertices > 0) {
        return Text::tr("%n vertices", nullptr, entry.survey->vertices);
    }
    std::vector<const Collider*> shown;
    for (const Collider& collider : entry.asset->collidersOrDefault()) {
        if (collider.existsOn(entry.survey->frame) && !isHitboxLayer(collider.layer)) {
            shown.push_back(&collider);
        }
    }
    return shown.size() == 1 ? shapeName(*shown.front()) : Text::tr("%n shape(s)", nullptr, std::ssize(shown));
}

} // namespace

QString sheetFigures(const SheetEntry& entry)
{
    if (!entry.survey) {
        return QStringLiteral("…");
    }
    if (entry.survey->bare) {
        return Text::tr("No collider");
    }
    const std::optional<double> error = entry.survey->error;
    return (error ? Text::tr("%1 px").arg(fixed(*error)).now() + QStringLiteral(" · ") : QString()) +
           shapesOf(entry).now();
}

SheetModel::SheetModel(Filter filter, std::function<void()> rearranged, QObject* parent)
    : QAbstractListModel(parent), m_filter(std::move(filter)), m_rearranged(std::move(rearranged))
{
}

void SheetModel::setScene(const Scene& scene)
{
    std::vector<SheetEntry> entries = entriesOf(scene);
    const auto isSame = [&](std::size_t place, const SheetEntry& entry) {
        const SheetEntry& old = m_entries[place];
        return old.asset.get() == entry.asset.get() && old.name == entry.name;
    };
    if (!std::ranges::equal(m_places, entries, isSame)) {
        std::unordered_map<const Asset*, std::optional<Survey>> known;
        for (const SheetEntry& entry : m_entries) {
            known[entry.asset.get()] = entry.survey;
        }
        std::vector<std::pair<QString, std::size_t>> byName;
        for (SheetEntry& entry : entries) {
            entry.survey = known[entry.asset.get()];
            byName.emplace_back(naturalKey(entry.name), byName.size());
        }
        std::ranges::sort(byName);
        m_task.cancel();
        std::vector<SheetEntry> sorted;
        m_places.resize(entries.size());
        for (const auto& [key, index] : byName) {
            m_places[index] = sorted.size();
            sorted.push_back(std::move(entries[index]));
        }
        m_entries = std::move(sorted);
        arrange();
    }
    if (!m_task.isRunning()) {
        measure();
    }
}

void SheetModel::setOrder(Order order)
{
    m_order = order;
    arrange();
}

void SheetModel::arrange()
{
    std::vector<std::size_t> rows;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (m_filter(m_entries[index].name)) {
            rows.push_back(index);
        }
    }
    if (m_order != Order::Name) {
        std::ranges::stable_sort(rows, std::greater(), [&](std::size_t at) { return badness(m_entries[at], m_order); });
    }
    // A reset loses the place that the user has scrolled to.
    if (rows.size() == m_rows.size()) {
        m_rows = std::move(rows);
    } else {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
    m_rearranged();
}

std::size_t SheetModel::unmeasured() const
{
    return std::ranges::count_if(m_entries, [](const SheetEntry& entry) { return !entry.survey; });
}

void SheetModel::measure()
{
    // Small enough that figures arrive steadily, and that an edit throws little work away.
    constexpr double pixelsAtOnce = 500'000;
    std::vector<std::size_t> places;
    std::vector<Shared<Asset>> assets;
    double pixels = 0;
    const auto take = [&](std::size_t place) {
        if (const SheetEntry& entry = m_entries[place]; !entry.survey && pixels < pixelsAtOnce) {
            const Vec2 size = entry.asset->unstretchedSize();
            pixels += std::max(size.x * size.y, 4096.0) * entry.asset->frames;
            places.push_back(place);
            assets.push_back(entry.asset);
        }
    };
    // What the filter lets through comes first.
    std::ranges::for_each(m_rows, take);
    if (places.empty()) {
        for (std::size_t place = 0; place < m_entries.size(); ++place) {
            take(place);
        }
    }
    if (places.empty()) {
        return;
    }
    m_task.start([assets](const Job& job) { return survey(assets, job); },
                 [this, places](const Result<std::vector<Survey>>& results) {
                     for (std::size_t index = 0; index < places.size(); ++index) {
                         m_entries[places[index]].survey = results ? (*results)[index] : Survey{.bare = false};
                     }
                     arrange();
                     measure();
                 });
}

int SheetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    const SheetEntry& shown = entry(index.row());
    const QString name = QString::fromStdString(shown.name);
    switch (role) {
    case Qt::DisplayRole: return name;
    case Qt::AccessibleDescriptionRole: return sheetFigures(shown);
    case Qt::ToolTipRole: {
        const bool hasWorst = shown.survey && shown.survey->error && shown.asset->frames > 1;
        return QStringLiteral("<p style='white-space:pre'>%1<br>%2%3</p>")
            .arg(name.toHtmlEscaped(), sheetFigures(shown),
                 hasWorst ? QStringLiteral("<br>") + Text::tr("Worst on frame %1").arg(shown.survey->frame).now()
                          : QString());
    }
    default: return {};
    }
}

} // namespace graze::app

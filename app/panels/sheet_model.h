#pragma once

#include "document/latest_task.h"

#include <graze/experimental/survey.h>
#include <graze/scene.h>

#include <QAbstractListModel>

#include <functional>

namespace graze::app {

struct SheetEntry {
    Shared<Asset> asset;
    std::string name;             ///< The sprite's, where the asset is its own.
    std::optional<Survey> survey; ///< None until it is measured.
};

/// "1.4 px · 12 vertices", or what there is to say in its place.
[[nodiscard]] QString sheetFigures(const SheetEntry& entry);

/// The assets of a scene, filtered and sorted, with surveys that arrive from the background.
class SheetModel final : public QAbstractListModel {
public:
    /// The last two put the worst first.
    enum class Order { Name, Error, Vertices };
    using Filter = std::function<bool(const std::string&)>;

    /// `rearranged` is called whenever the rows or their figures have changed.
    SheetModel(Filter filter, std::function<void()> rearranged, QObject* parent);

    /// Only assets that changed are measured again.
    void setScene(const Scene& scene);
    void setOrder(Order order);
    /// After the filter has changed.
    void arrange();
    /// Until the next `setScene`.
    void stopMeasuring() { m_task.cancel(); }

    [[nodiscard]] const SheetEntry& entry(int row) const { return m_entries[m_rows[row]]; }
    [[nodiscard]] std::size_t total() const { return m_entries.size(); }
    [[nodiscard]] std::size_t unmeasured() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void measure();

    Filter m_filter;
    std::function<void()> m_rearranged;
    Order m_order = Order::Error;
    std::vector<SheetEntry> m_entries; ///< By name.
    std::vector<std::size_t> m_places; ///< Where each of the scene's assets is among them.
    std::vector<std::size_t> m_rows;
    LatestTask m_task;
};

} // namespace graze::app

#pragma once

#include "io/marks.h"
#include "io/saving.h"

#include <graze/experimental/reach.h>
#include <graze/play.h>

#include <QByteArray>
#include <QString>

#include <deque>

/// CSV that a spreadsheet opens correctly: UTF-8 with a BOM, and names that stay text.
namespace graze::app {

[[nodiscard]] Result<QByteArray> contactsCsv(const World& world);
/// The same, written as it is found.
[[nodiscard]] Result<void> saveContactsCsv(const Saver& saver, const QString& path, const World& world);
[[nodiscard]] QByteArray eventsCsv(const Scene& scene, const std::deque<Event>& events);
/// A row for each move.
[[nodiscard]] QByteArray movesCsv(const std::vector<Move>& moves);
/// A row for each answer, with 1 or 0 in a column for each goal of the task.
[[nodiscard]] QByteArray marksCsv(const Scene& task, const std::vector<MarkedAnswer>& answers);

} // namespace graze::app

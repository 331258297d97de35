#pragma once

#include "io/saving.h"

#include <QDir>

#include <map>

namespace graze::app {

/// Tells the files that exports made from the user's own. Most say so in their first lines. The hashes of the others
/// are listed in a hidden file beside the export, which speaks for that folder and those below it alone.
class ExportRecord {
public:
    explicit ExportRecord(const QString& folder);

    [[nodiscard]] bool madeByExport(const QString& path, const std::string& bytes) const;
    void add(const QString& path, const std::string& bytes);
    /// Unless `add` told it nothing new.
    [[nodiscard]] Result<void> save(const Saver& saver) const;

private:
    QDir m_folder;
    std::map<QByteArray, QByteArray> m_hashes; ///< By the path from the folder, percent-encoded.
    bool m_isChanged = false;
};

/// As Git may check a text file out on Windows.
[[nodiscard]] bool differOnlyInLineEnds(const std::string& a, const std::string& b);

} // namespace graze::app

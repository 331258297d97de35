#pragma once

#include <QString>

namespace graze::app {

/// Holds on to a folder, to tell where it has gone after a move or a rename. That works on Linux and macOS.
class FolderAnchor {
public:
    explicit FolderAnchor(const QString& folder);
    ~FolderAnchor();
    FolderAnchor(const FolderAnchor&) = delete;
    FolderAnchor& operator=(const FolderAnchor&) = delete;

    /// Empty if it was deleted or is in the trash, or if the system cannot tell.
    [[nodiscard]] QString placeNow() const;

private:
    int m_handle = -1;
};

} // namespace graze::app

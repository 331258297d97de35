#pragma once

#include "words/text.h"

#include <graze/asset.h>

#include <QWidget>

#include <functional>
#include <vector>

class QLabel;
class QVBoxLayout;

namespace graze::app {

class DataField;

/// The user's own data of one object, as names and values. While there is none it is a label and a "+".
class DataEditor final : public QWidget {
    Q_OBJECT

public:
    /// `edited` gets the whole new value after each edit, and should lead to `setKept`.
    DataEditor(const Text& label, std::function<void(Kept)> edited);

    /// Leaves alone what the user is in the middle of typing.
    void setKept(const Kept& kept);

signals:
    void message(const QString& text);

private:
    struct Line {
        QWidget* widget = nullptr;
        DataField* name = nullptr;
        DataField* value = nullptr;
    };

    Line makeLine(const std::function<void()>& remove);
    void addLine();
    void showEntries();
    /// Says why not.
    bool isFreeName(const std::string& name);
    void rename(std::size_t index, const QString& name);
    void setValue(std::size_t index, const QString& text);
    void edit(const std::function<void(std::vector<Extra>&)>& change);
    void finishDraft(bool keep);

    std::function<void(Kept)> m_edited;
    Kept m_kept;
    std::vector<Extra> m_entries;
    QVBoxLayout* m_column;
    std::vector<Line> m_lines; ///< The first entries, and hidden ones to spare.
    Line m_draft;              ///< An entry that is not in the data yet.
    bool m_drafting = false;
    QLabel* m_unshown;
};

} // namespace graze::app

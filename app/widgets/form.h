#pragma once

#include "words/text.h"

#include <graze/asset.h>

#include <QColor>
#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

class QGridLayout;

namespace graze::app {

/// Rows of fields, each tied to a value by a getter and a setter. A row's functions are called only while its
/// condition and its section's hold.
class Form final : public QWidget {
    Q_OBJECT

public:
    using Condition = std::function<bool()>;
    template <class T>
    using Get = std::function<T()>;
    template <class T>
    using Set = std::function<void(T)>;

    Form();

    void section(const Text& title, Condition shown);
    /// The fields that follow go side by side in this row. Without a label they take its place too.
    void row(const Text& label = {}, Condition shown = {});
    /// A row whose two numbers are marked x and y.
    void xyRow(const Text& label, Condition shown = {});
    /// A row whose two numbers are marked w and h.
    void sizeRow(const Text& label, Condition shown = {});
    /// A row of its own for the user's data of an object: see `DataEditor`. `set` is called once for each edit.
    void dataRow(const Text& label, Get<Kept> get, const Set<Kept>& set, Condition shown = {});

    /// `name` is the field's accessible name and tooltip.
    void number(const Text& name, Get<double> get, const Set<double>& set, double step = 1);
    void integer(const Text& name, const Get<int>& get, const Set<int>& set);
    void line(const Text& name, Get<QString> get, const Set<QString>& set);
    void check(const Text& name, Get<bool> get, const Set<bool>& set);
    void choice(const Text& name, Get<QStringList> options, Get<int> get, const Set<int>& set);
    /// A drop-down list in which any number are checked.
    void checklist(const Text& name, Get<QStringList> options, Get<QStringList> get, const Set<QStringList>& set);
    /// A line with suggestions.
    void suggest(const Text& name, Get<QStringList> options, Get<QString> get, const Set<QString>& set);
    void color(const Text& name, const Get<QColor>& get, const Set<QColor>& set);
    void button(const Text& name, const std::function<void()>& clicked, const Text& tip = {});
    void note(Get<QString> get);

    void refresh();

signals:
    void message(const QString& text);

private:
    struct Row {
        Condition shown;
        std::vector<QWidget*> widgets;
        std::vector<std::function<void()>> updates;
        QString letters; ///< For the numbers that are still to come.
    };

    void add(QWidget* field, const Text& name, std::function<void()> update);
    /// Calls `set` if the last row added still applies by then, and shows the outcome.
    template <class T>
    Set<T> guarded(const Set<T>& set);

    QGridLayout* m_grid;
    Condition m_sectionShown;
    std::vector<Row> m_rows;
};

} // namespace graze::app

#pragma once

#include "words/text.h"

#include <graze/experimental/lesson.h>

#include <QWidget>

#include <functional>

class QFormLayout;
class QLabel;

namespace graze::app {

/// A page of the dialog that edits a lesson. Its fields write straight into the values that they are given, which must
/// stay where they are while the page shows.
class LessonForm final : public QWidget {
    Q_OBJECT

public:
    enum class Lines { One, Few, Many };

    /// Texts are edited in `language`. Where one is missing, what would show in its place is the placeholder.
    LessonForm(const Scene& scene, std::string language);

    [[nodiscard]] const Scene& scene() const { return m_scene; }

    /// Gives the field.
    QWidget* text(const Text& label, Translations& texts, Lines lines = Lines::One, const QString& placeholder = {});
    /// A line for each.
    void textList(const Text& label, std::vector<Translations>& list);
    /// Empty for none.
    void number(const Text& label, std::optional<double> value, const std::function<void(std::optional<double>)>& set,
                const QString& placeholder = {});
    void number(const Text& label, std::optional<double>& value, const QString& placeholder = {});
    /// The page is made anew after a choice, since other fields may depend on it.
    void choice(const Text& label, const QStringList& names, qsizetype current, const std::function<void(int)>& set);
    /// `none` is the name of the first entry, which leaves it out.
    void method(const Text& label, std::optional<Method>& value, const Text& none);
    void algorithm(const Text& label, std::string& id, const Text& none);
    /// Up to two of the scene's sprites.
    void sprites(const Text& label, std::vector<std::string>& names, const Text& none, const Text& noSecond);
    void flags(const Text& label, const QStringList& names, const std::vector<bool>& values,
               const std::function<void(std::size_t, bool)>& set);
    void row(const Text& label, QWidget* field);
    QLabel* remark(const QString& words);

signals:
    void edited();
    void outdated();

private:
    const Scene& m_scene;
    std::string m_language;
    QFormLayout* m_rows;
};

} // namespace graze::app

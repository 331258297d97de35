#include "words/language.h"

#include "words/fonts.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QScopedValueRollback>
#include <QTranslator>

#include <algorithm>
#include <array>
#include <atomic>

namespace graze::app {
namespace {

constexpr std::array languageCodes{"en", "zh_CN", "zh_TW"};
std::atomic<const char*> activeLanguage = languageCodes[0];
thread_local bool wantsEnglish = false;

class Catalog final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* sense, int count) const override
    {
        return wantsEnglish ? QString() : QTranslator::translate(context, source, sense, count);
    }
};

void replaceTranslator(QPointer<QTranslator>& translator, const QString& name, const QString& folder)
{
    delete translator;
    translator = new Catalog(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QString languageFor(const QString& locale)
{
    const QStringList parts = locale.toLower().section('.', 0, 0).replace('-', '_').split('_');
    if (parts.front() != "zh") {
        return parts.front() == "en" ? "en" : QString();
    }
    const bool traditional =
        parts.contains("hant") || parts.contains("tw") || parts.contains("hk") || parts.contains("mo");
    return traditional && !parts.contains("hans") ? "zh_TW" : "zh_CN";
}

QString systemLanguage()
{
    const QStringList locales = QLocale::system().uiLanguages();
    for (const QString& locale : locales) {
        if (QString language = languageFor(locale); !language.isEmpty()) {
            return language;
        }
    }
    return "en";
}

QString currentLanguage()
{
    return wantsEnglish ? languageCodes[0] : activeLanguage.load();
}

void setLanguage(const QString& language)
{
    const QString wanted = languageFor(language);
    const auto found = std::find(languageCodes.begin(), languageCodes.end(), wanted);
    activeLanguage = found == languageCodes.end() ? languageCodes[0] : *found;

    static QPointer<QTranslator> ours;
    static QPointer<QTranslator> qts;
    replaceTranslator(qts, "qtbase_" + currentLanguage(), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    replaceTranslator(ours, "graze_" + currentLanguage(), ":/i18n");
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr) {
        useFontsFor(currentLanguage());
    }
}

QString inEnglish(const std::function<QString()>& words)
{
    const QScopedValueRollback english(wantsEnglish, true);
    return words();
}

QString inCurrentLanguage(const Translations& texts)
{
    const QString current = currentLanguage();
    const auto nearness = [&current](const Translations::value_type& entry) {
        const QString code = QString::fromStdString(entry.first);
        const QString language = languageFor(code);
        const std::array bestFirst{code == current, language == current, language.left(2) == current.left(2),
                                   language == "en", true};
        return entry.second.empty() ? bestFirst.size() : std::ranges::find(bestFirst, true) - bestFirst.begin();
    };
    const auto best = std::ranges::min_element(texts, {}, nearness);
    return best == texts.end() ? QString() : QString::fromStdString(best->second);
}

} // namespace graze::app

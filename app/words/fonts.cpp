#include "words/fonts.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>

#include <algorithm>

namespace graze::app {
namespace {

#ifdef Q_OS_WIN
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

QString firstInstalled(const QStringList& families)
{
    const auto found = std::ranges::find_if(families, &QFontDatabase::hasFamily);
    return found == families.end() ? families.front() : *found;
}

} // namespace

void useFontsFor(const QString& language)
{
    const QStringList simplified{"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"};
    const QStringList traditional{"Noto Sans CJK TC", "Microsoft JhengHei UI", "PingFang TC"};
    QFont font = QGuiApplication::font();
    static const QString system = font.family();
    // An alias such as "Sans Serif" would lose to the CJK font, whose quotation marks are too wide for English. Wine
    // names a font that it does not have, and any other would take its place.
    static const QString latin =
        isWindows ? firstInstalled({system, "Noto Sans", "DejaVu Sans"}) : QFontInfo(font).family();
    font.setFamilies(QStringList{language == "en" ? latin : system} + (language == "zh_TW" ? traditional : simplified));
    QGuiApplication::setFont(font);
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    if (isWindows) {
        // Qt's choice there, Courier New, is too thin to read at small sizes.
        const QString family = firstInstalled({"Consolas", "DejaVu Sans Mono", "Noto Sans Mono", font.family()});
        font.setFamilies(QStringList{family} + QGuiApplication::font().families());
    }
    return font;
}

} // namespace graze::app

#include "words/program_text.h"

#include <QCoreApplication>

namespace graze::app {

Result<QString> programText(const World& world, const TraceInput& input, CodeLanguage language)
{
    const auto inCurrentLanguage = [](const char* sentence) {
        const std::string own = QCoreApplication::translate("Code", sentence).toStdString();
        return own != sentence ? own : QCoreApplication::translate("Trace", sentence).toStdString();
    };
    return programFor(world, input, language, inCurrentLanguage).map([](const std::string& program) {
        return QString::fromStdString(program);
    });
}

} // namespace graze::app

#pragma once

#include "io/write_guard.h"
#include "words/text.h"

#include <graze/problem.h>

#include <array>
#include <functional>
#include <optional>
#include <vector>

class QDialog;
class QDialogButtonBox;
class QWidget;

/// The small dialogs that everything shares. Text in them is never taken for markup.
namespace graze::app {

struct Language {
    const char* code;
    const char* name; ///< In that language.
};
inline constexpr std::array<Language, 3> languages{{{"en", "English"}, {"zh_CN", "简体中文"}, {"zh_TW", "繁體中文"}}};

/// Says nothing of work that the user canceled.
void showProblem(QWidget* parent, const Text& headline, const Problem& problem);
void showProblems(QWidget* parent, const Text& headline, const std::vector<Problem>& problems);

/// News that is no problem, and needs no answer.
void tell(QWidget* parent, const Text& headline, const Text& detail);

/// Gives the index of the answer chosen. The first is the default; Esc gives the last.
[[nodiscard]] std::size_t ask(QWidget* parent, const Text& question, const Text& detail,
                              const std::vector<Text>& answers);

struct FileKind {
    Text name;
    QString suffixes; ///< Without dots, apart by spaces.
};
/// All that can be opened, and then each format.
[[nodiscard]] std::vector<FileKind> readableKinds();
[[nodiscard]] FileKind imageKind();

/// Makes the file dialogs start there.
void rememberFolderOf(const QString& path);
/// Empty if the user backs out. They start in the folder that was used last, unless one is given.
[[nodiscard]] QStringList askOpenPaths(QWidget* parent, const Text& title, const std::vector<FileKind>& kinds,
                                       bool several, const std::string& folder = {});
[[nodiscard]] QString askFolder(QWidget* parent, const Text& title);
/// `suggestion` is a name or a path, without a suffix. A name that the guard refuses is neither proposed nor taken.
[[nodiscard]] QString askSavePath(QWidget* parent, const Text& title, const QString& suggestion, const FileKind& kind,
                                  const WriteGuard& guard, WriteGuard::Content content = WriteGuard::Content::Other);

/// Puts `content` above OK and Cancel.
QDialogButtonBox* frameDialog(QDialog& dialog, const Text& title, QWidget* content);

} // namespace graze::app

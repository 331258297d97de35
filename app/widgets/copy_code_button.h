#pragma once

#include <graze/experimental/trace.h>

#include <QPushButton>

#include <functional>
#include <optional>

namespace graze::app {

class Workspace;

/// "Copy as Code", with a menu of the programming languages. The status line says what came of it.
class CopyCodeButton final : public QPushButton {
public:
    /// `input` is asked when a language is chosen. It gives none while there is nothing to test.
    CopyCodeButton(Workspace& workspace, std::function<std::optional<TraceInput>()> input);

    [[nodiscard]] QSize sizeHint() const override;

private:
    std::function<std::optional<TraceInput>()> m_input;
};

} // namespace graze::app

#include "cli/commands.h"
#include "io/terminal.h"
#ifdef GRAZE_WITH_EDITOR
#include "window/editor.h"
#endif

int main(int argc, char** argv)
{
    graze::app::setUpStandardStreams();
    const std::optional<int> status = graze::app::runCommand(argc, argv);
#ifdef GRAZE_WITH_EDITOR
    return status ? *status : graze::app::runEditor(argc, argv);
#else
    return status.value_or(2);
#endif
}

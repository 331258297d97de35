# Compiles text files, one after the other, into the target as `graze::<name>`, a `std::string_view` that `header`
# declares.
function(graze_embed_text target header name)
    set(text "")
    foreach(file ${ARGN})
        cmake_path(ABSOLUTE_PATH file)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
        file(READ ${file} part)
        string(APPEND text "${part}")
    endforeach()
    string(REPLACE "\r" "" text "${text}")
    # As characters, because MSVC limits the length of a string literal.
    string(HEX "${text}" digits)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${digits}")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "@header@"

namespace graze {
constexpr char @name@Characters[] = {@characters@};
const std::string_view @name@{@name@Characters, sizeof @name@Characters};
} // namespace graze
]])
    target_sources(${target} PRIVATE ${source})
endfunction()

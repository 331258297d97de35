# Compiles each language's catalog into the resource :/i18n/graze_LANGUAGE.qm.
set(compiled)
foreach(language en zh_CN zh_TW)
    set(catalog ${PROJECT_SOURCE_DIR}/translations/graze_${language}.ts)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/graze_${language}.qm)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${catalog} -qm ${output} DEPENDS ${catalog})
    list(APPEND compiled ${output})
endforeach()
qt_add_resources(graze_support translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

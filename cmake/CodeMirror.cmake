# Joins the parts of the system's CodeMirror 5 that the studio uses, for mudlark_builtin.
find_path(CODEMIRROR lib/codemirror.js PATHS /usr/share/javascript/codemirror
          DOC "The folder of CodeMirror 5, such as Debian's libjs-codemirror installs" REQUIRED)

function(join_codemirror suffix)
    set(path web/studio/codemirror.${suffix})
    set(output ${PROJECT_BINARY_DIR}/${path})
    list(TRANSFORM ARGN REPLACE ".+" "${CODEMIRROR}/\\0.${suffix}" OUTPUT_VARIABLE parts)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/web/studio)
    add_custom_command(OUTPUT ${output} COMMAND ${CMAKE_COMMAND} -E cat ${parts} > ${output}
                       DEPENDS ${parts} ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    set(BUILTIN_MADE ${BUILTIN_MADE} ${path} PARENT_SCOPE)
endfunction()

join_codemirror(js lib/codemirror mode/lua/lua mode/yaml/yaml addon/mode/simple
                addon/comment/comment addon/dialog/dialog addon/edit/matchbrackets
                addon/hint/show-hint addon/search/searchcursor addon/search/search)
join_codemirror(css lib/codemirror addon/dialog/dialog addon/hint/show-hint)

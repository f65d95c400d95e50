# Run as a script, with ROOT, MADE, LIST (a file of paths) and OUTPUT: writes builtin_files as C.
file(READ ${LIST} paths)
set(number 0)
foreach(path ${paths})
    set(file ${ROOT}/${path})
    if(NOT EXISTS ${file})
        set(file ${MADE}/${path})
    endif()
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    # What every start reads lies together, so that the rest is not paged in with it.
    set(group rest)
    if(path MATCHES "^stock/" AND NOT path MATCHES "\\.lua$")
        set(group read)
    endif()
    math(EXPR number "${number} + 1")
    string(APPEND ${group}_members "    char file${number}[${size} + 1];\n")
    string(APPEND ${group}_texts "    \"${escaped}\",\n")
    string(APPEND entries "    {\"${path}\", ${group}.file${number}, ${size}},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"base/builtin.h\"\n"
     "static const struct {\n${read_members}} read = {\n${read_texts}};\n"
     "static const struct {\n${rest_members}} rest = {\n${rest_texts}};\n"
     "const BuiltinFile builtin_files[] = {\n${entries}    {0},\n};\n")

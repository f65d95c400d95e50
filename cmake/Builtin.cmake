# Run as a script, with ROOT, MADE, LIST (a file of paths) and OUTPUT: writes builtin_files as C.
file(READ ${LIST} paths)
foreach(path ${paths})
    set(file ${ROOT}/${path})
    if(NOT EXISTS ${file})
        set(file ${MADE}/${path})
    endif()
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "    {\"${path}\", \"${escaped}\", ${size}},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"base/builtin.h\"\nconst BuiltinFile builtin_files[] = {\n${entries}    {0},\n};\n")

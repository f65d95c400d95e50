# Run as a script, with ROOT, LIST (a file of paths) and OUTPUT: writes builtin_files as C.
file(READ ${LIST} paths)
foreach(path ${paths})
    file(SIZE ${ROOT}/${path} size)
    file(READ ${ROOT}/${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "    {\"${path}\", \"${escaped}\", ${size}},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"base/builtin.h\"\nconst BuiltinFile builtin_files[] = {\n${entries}    {0},\n};\n")

find_package(ZLIB REQUIRED)
mudlark_tests(gump ZLIB::ZLIB)
target_link_options(gump_memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

foreach(name gump_file gump_packet)
    mudlark_fuzzer(${name} gump PkgConfig::cmocka)
    # Outside a test, cmocka only exits at a failure, and says nothing.
    target_compile_definitions(fuzz_${name} PRIVATE FUZZING)
endforeach()

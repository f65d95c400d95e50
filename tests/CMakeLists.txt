pkg_check_modules(cmocka REQUIRED QUIET IMPORTED_TARGET cmocka)

# mudlark_tests(LIBRARY...) makes a test of each test_*.c in the calling folder.
# Tests run in the project's root.
function(mudlark_tests)
    get_filename_component(area ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB sources CONFIGURE_DEPENDS test_*.c)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "^test" ${area} name ${name})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${ARGN} PkgConfig::cmocka)
        target_compile_options(${name} PRIVATE -Wno-unused-parameter)
        target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endforeach()
endfunction()

# mudlark_fuzzer(NAME LIBRARY...) builds fuzz_NAME.c. Without libFuzzer it is a test that replays
# the files in corpus/NAME.
function(mudlark_fuzzer name)
    add_executable(fuzz_${name} fuzz_${name}.c)
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
    target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    if(MUDLARK_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/replay.c)
        file(GLOB corpus CONFIGURE_DEPENDS corpus/${name}/*)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${corpus}
                 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endif()
endfunction()

# What a fuzz target links with to play on a stage.
if(MUDLARK_FUZZ)
    add_library(snapshot STATIC snapshot.c)
    target_compile_options(snapshot PRIVATE -fno-sanitize=all -fno-builtin -O3)
    foreach(name malloc calloc realloc free malloc_usable_size strdup vasprintf utf8proc_NFC)
        target_link_options(snapshot INTERFACE LINKER:--wrap=${name})
    endforeach()
    # Clang does not define this, and without it pools would hide a use after freeing.
    foreach(layer base script)
        target_compile_definitions(${layer} PRIVATE __SANITIZE_ADDRESS__)
    endforeach()
    # Tracing comparisons helps to guess a format's numbers. Here it would only cost a fifth of the time.
    foreach(layer base world game script window)
        target_compile_options(${layer} PRIVATE -fno-sanitize-coverage=trace-cmp)
    endforeach()
else()
    add_library(snapshot STATIC snapshot_replay.c)
endif()
target_link_libraries(snapshot PUBLIC story)

file(GLOB areas CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(area ${areas})
    get_filename_component(folder ${area} DIRECTORY)
    add_subdirectory(${folder})
endforeach()

mudlark_tests(story)
mudlark_fuzzer(window snapshot)
add_test(NAME window_stories COMMAND mudlark test ${CMAKE_CURRENT_SOURCE_DIR}/world)

mudlark_tests(server)
mudlark_fuzzer(window server)
add_test(NAME window_stories COMMAND mudlark test ${CMAKE_CURRENT_SOURCE_DIR}/world)

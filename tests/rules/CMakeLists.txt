add_test(NAME rules_check COMMAND mudlark check ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME rules_stories COMMAND mudlark test ${CMAKE_CURRENT_SOURCE_DIR})
mudlark_tests(story)

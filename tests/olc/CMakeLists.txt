mudlark_tests(story)

mudlark_tests(story)
mudlark_fuzzer(dialog dialog)

mudlark_tests(story)
mudlark_fuzzer(triggers snapshot)
mudlark_fuzzer(eval snapshot)

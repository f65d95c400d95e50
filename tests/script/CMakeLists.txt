mudlark_tests(story)
mudlark_fuzzer(triggers story)

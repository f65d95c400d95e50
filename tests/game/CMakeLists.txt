mudlark_tests(story)
mudlark_fuzzer(commands story)
mudlark_fuzzer(story story)
mudlark_fuzzer(studio studio)

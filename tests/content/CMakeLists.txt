mudlark_tests(content)
mudlark_fuzzer(world content)
mudlark_fuzzer(cache content)
mudlark_fuzzer(declarations content)

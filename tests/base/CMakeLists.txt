mudlark_tests(base)

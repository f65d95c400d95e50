mudlark_tests(server)

/* test.h - cmocka, and the assertions on text that it lacks. */
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state)

static inline void check_text(const char *text, const char *part, int wanted, const char *file,
                              int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    print_error("%s \"%s\" in:\n%s\n", wanted ? "expected" : "did not expect", part, text);
    _fail(file, line);
}

#define assert_contains(text, part) check_text(text, part, 1, __FILE__, __LINE__)
#define assert_lacks(text, part) check_text(text, part, 0, __FILE__, __LINE__)

/* reference.h - holds a page equal to what the code's records make of it. The page's opening, up to
 * the line with the marker, is written by hand. UPDATE=1 rewrites the rest. */
#pragma once
#include "test.h"

#include "base/buffer.h"

#include <stdio.h>

static inline void check_reference(const char *path, const char *marker, const char *rest)
{
    Buffer found = {0}, wanted = {0};
    assert_true(buffer_read_file(&found, path, 1 << 20));
    assert_contains(found.data, marker);
    buffer_add(&wanted, found.data, strchrnul(strstr(found.data, marker), '\n') + 1 - found.data);
    buffer_add_text(&wanted, rest);

    FILE *file = getenv("UPDATE") ? fopen(path, "w") : NULL;
    if (file)
        assert_true(fputs(wanted.data, file) >= 0 && !fclose(file));
    else if (strcmp(found.data, wanted.data) != 0)
        fail_msg("%s is out of date: run this test with UPDATE=1", path);
    buffer_free(&found);
    buffer_free(&wanted);
}

/* lab.h - the world in tests/script/world, with more files laid over it. */
#pragma once
#include "play.h"

static inline ContentSource lab_source(const char *const *files)
{
    return (ContentSource){"tests/script/world", files};
}

static inline Stage *open_lab(const char *const *files)
{
    return open_source(lab_source(files));
}

static inline size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

#define FAILURE "Something went wrong"
#define MISHAP "did not work as it should"

/* libcurl.h - libcurl, opened only for a world that sends requests. With the thirty libraries that
 * it needs, it would add a third to a small world's memory. */
#pragma once
#include <curl/curl.h>

#define LIBCURL_FUNCTIONS(X)                                                                       \
    X(easy_cleanup)                                                                                \
    X(easy_escape)                                                                                 \
    X(easy_getinfo)                                                                                \
    X(easy_init)                                                                                   \
    X(easy_nextheader)                                                                             \
    X(easy_perform)                                                                                \
    X(easy_setopt)                                                                                 \
    X(easy_strerror)                                                                               \
    X(free)                                                                                        \
    X(slist_append)                                                                                \
    X(slist_free_all)                                                                              \
    X(url)                                                                                         \
    X(url_cleanup)                                                                                 \
    X(url_get)                                                                                     \
    X(url_set)

typedef struct {
#define MEMBER(name) __typeof__(curl_##name) *(name);
    LIBCURL_FUNCTIONS(MEMBER)
#undef MEMBER
} Libcurl;

/* Filled in by libcurl_open. */
extern Libcurl libcurl;

/* Returns NULL, or why it cannot be opened. Any thread may call it, any number of times. */
const char *libcurl_open(void);

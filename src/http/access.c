/* access.c - where the operator lets requests go, and the secrets that they may take there. */
#include "internal.h"

#include "http/libcurl.h"

#include <ctype.h>

char *http_origin(const char *url)
{
    if (libcurl_open())
        return NULL;
    CURLU *parsed = libcurl.url();
    char *scheme = NULL, *host = NULL, *port = NULL, *origin = NULL;
    if (!libcurl.url_set(parsed, CURLUPART_URL, url, CURLU_DEFAULT_SCHEME) &&
        !libcurl.url_get(parsed, CURLUPART_SCHEME, &scheme, 0) &&
        !libcurl.url_get(parsed, CURLUPART_HOST, &host, 0) &&
        !libcurl.url_get(parsed, CURLUPART_PORT, &port, CURLU_DEFAULT_PORT) &&
        (!strcmp(scheme, "http") || !strcmp(scheme, "https")))
        origin = memory_printf("%s://%s:%s", scheme, host, port);
    libcurl.free(scheme);
    libcurl.free(host);
    libcurl.free(port);
    libcurl.url_cleanup(parsed);
    return origin;
}

static bool has_origin(const char *url, const char *origin)
{
    char *own = url ? http_origin(url) : NULL;
    bool is_same = own && !strcasecmp(own, origin);
    free(own);
    return is_same;
}

bool http_is_listed(const Settings *settings, const char *origin)
{
    EACH (host, *as_table(settings->http_hosts))
        if (has_origin(as_text(host->value), origin))
            return true;
    return false;
}

static const char *read_variable(const char *prefix, const char *name)
{
    char *variable = memory_printf("%s%s", prefix, name);
    for (char *letter = variable; *letter; letter++)
        *letter = toupper((uint8_t)*letter);
    const char *value = getenv(variable);
    free(variable);
    return value && *value ? value : NULL;
}

const char *http_secret(const char *name)
{
    return read_variable("MUDLARK_SECRET_", name);
}

bool http_secret_is_for(const char *name, const char *origin)
{
    return has_origin(read_variable("MUDLARK_HOST_", name), origin);
}

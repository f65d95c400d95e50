#include "libcurl.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

Libcurl libcurl;
static char failure[256];

static void open_once(void)
{
    void *library = dlopen("libcurl.so.4", RTLD_NOW);
#define FIND(name) &&(libcurl.name = dlsym(library, "curl_" #name))
    if (!(library LIBCURL_FUNCTIONS(FIND)))
        snprintf(failure, sizeof failure, "requests need libcurl: %s", dlerror());
}

const char *libcurl_open(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_once);
    return *failure ? failure : NULL;
}

/* files.h - the files that the web port serves: the built-in web/ folder, and the world's art. */
#pragma once
#include "net/web/web.h"

#include <stdio.h>

/* A reply's body: in memory, or else in an open file. {0} is empty. */
typedef struct {
    const char *bytes;
    size_t size;
    FILE *file;
} Content;

/* The Content-Security-Policy of our pages. */
extern const char page_policy[];

/* Sets the reply's status, type and headers. `art` and `cached`, an If-None-Match, may be NULL. */
Content files_get(const char *art, const char *path, const char *cached, WebReply *reply);

/* Appends the next part. False if the file has been cut short meanwhile. */
bool download_read(const Content *content, Buffer *out, size_t offset, size_t size);
void content_close(Content *content);

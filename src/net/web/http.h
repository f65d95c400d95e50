/* http.h - one request and its reply. A result other than 0 closes the socket. */
#pragma once
#include "net/web/site.h"

int http_begin(Visitor *visitor, const char *path);
int http_add_body(Visitor *visitor, const char *bytes, size_t size);
int http_end_body(Visitor *visitor);
int http_write(Visitor *visitor);
int http_check_stall(Visitor *visitor);
void http_free(Visitor *visitor);

/* Answers a request for a WebSocket with an error. */
int http_refuse(Visitor *visitor, int status);

/* message.c - what another program sent, as values for scripts. */
#include "internal.h"

#include "base/text.h"
#include "gmcp/gmcp.h"

void http_describe(Value *table, const char *headers, const char *body, size_t size)
{
    Value named = table_new();
    Buffer folded = {0};
    while (*headers) {
        const char *text = headers + strlen(headers) + 1;
        buffer_truncate(&folded, 0);
        text_fold(&folded, headers, strlen(headers));
        table_set(&named, buffer_text(&folded), gmcp_clean_text(text, strlen(text)));
        headers = text + strlen(text) + 1;
    }
    buffer_free(&folded);

    /* A visitor's browser may attach these by itself, and they may hold a secret. */
    table_set(&named, "authorization", NIL);
    table_set(&named, "cookie", NIL);
    table_set(table, "headers", named);
    size_t mark = text_starts_with(body, "\xEF\xBB\xBF") ? 3 : 0;
    body += mark, size -= mark;
    table_set(table, "body", gmcp_clean_text(body, size));
    table_set(table, "json", gmcp_decode(body));
}

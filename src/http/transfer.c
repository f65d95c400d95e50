/* transfer.c - one try at a request, by libcurl on a thread of its own. */
#include "internal.h"

#include "base/styled.h"
#include "base/text.h"
#include "http/libcurl.h"

enum { TIMEOUT_SECONDS = 20, MAX_REDIRECTS = 3, MAX_HEADER_BYTES = 32 << 10 };

__attribute__((format(printf, 2, 3))) static void fail(Transfer *transfer, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    free(transfer->error);
    transfer->error = buffer_take(&text);
    transfer->status = 0;
}

/* `origin` is where the text will go, or NULL to learn only that. */
static void add_parts(Transfer *transfer, Buffer *out, Value parts, const char *origin)
{
    if (as_text(parts))
        buffer_add_text(out, as_text(parts));
    else if (parts.type != VALUE_TABLE)
        value_print(out, parts);
    EACH (part, *as_table(parts)) {
        const char *name = as_text(table_get(part->value, "secret"));
        const char *text = name ? http_secret(name) : as_text(part->value);
        if (!text)
            fail(transfer, "the server has no secret called \"%s\"", name);
        else if (name && origin && !http_secret_is_for(name, origin))
            fail(transfer, "the secret \"%s\" is not meant for this host", name);
        else if (name && origin)
            ARRAY_PUSH(transfer->secrets) = memory_string(text);
        buffer_add_text(out, text ? text : "");
    }
}

static char *escape(const char *text)
{
    char *escaped = libcurl.easy_escape(NULL, text, 0), *copy = memory_string(escaped);
    libcurl.free(escaped);
    return copy;
}

static void add_query(Transfer *transfer, Buffer *url, Value query, const char *origin)
{
    buffer_truncate(url, strcspn(buffer_text(url), "#"));
    uint32_t secrets_before = transfer->secrets.count;
    EACH (field, *as_table(query)) {
        Buffer styled = {0}, plain = {0};
        add_parts(transfer, &styled, field->value, origin);
        styled_plain(&plain, buffer_text(&styled));
        char *name = escape(as_text(field->key)), *value = escape(buffer_text(&plain));
        buffer_printf(url, "%c%s=%s", strchr(url->data, '?') ? '&' : '?', name, value);
        free(name);
        free(value);
        buffer_free(&styled);
        buffer_free(&plain);
    }
    for (uint32_t i = secrets_before, count = transfer->secrets.count; i < count; i++) {
        char *escaped = escape(transfer->secrets.items[i]);
        ARRAY_PUSH(transfer->secrets) = escaped;
    }
}

static void add_headers(Transfer *transfer, Value request, const char *origin)
{
    bool has_type = false;
    EACH (header, *as_table(table_get(request, "headers"))) {
        Buffer line = {0};
        buffer_printf(&line, "%s: ", as_text(header->key));
        add_parts(transfer, &line, header->value, origin);
        ARRAY_PUSH(transfer->headers) = buffer_take(&line);
        has_type |= !strcasecmp(as_text(header->key), "Content-Type");
    }
    if (transfer->body && !has_type)
        ARRAY_PUSH(transfer->headers) = memory_printf(
            "Content-Type: %s",
            is_true(table_get(request, "json")) ? "application/json" : "text/plain; charset=utf-8");
}

Transfer *transfer_new(const Settings *settings, const char *key, Value request)
{
    Transfer *transfer = NEW(Transfer);
    const char *body = as_text(table_get(request, "body"));
    transfer->key = memory_string(key);
    transfer->method = memory_string(as_text(table_get(request, "method")));
    transfer->body = body ? memory_string(body) : NULL;

    Buffer url = {0};
    add_parts(transfer, &url, table_get(request, "url"), NULL);
    char *origin = http_origin(buffer_text(&url));
    if (!origin || !http_is_listed(settings, origin)) {
        fail(transfer, "%s",
             libcurl_open() ? libcurl_open()
             : origin       ? "its host is not in the setting http.hosts"
                            : "its url is not valid; give text with spaces in query");
    } else {
        buffer_truncate(&url, 0);
        add_parts(transfer, &url, table_get(request, "url"), origin);
        add_query(transfer, &url, table_get(request, "query"), origin);
        add_headers(transfer, request, origin);
        /* A redirect must not take a secret to another host, even a listed one. */
        ARRAY_PUSH(transfer->allowed_origins) = memory_string(origin);
        EACH (host, *as_table(transfer->secrets.count ? NIL : settings->http_hosts))
            ARRAY_PUSH(transfer->allowed_origins) = http_origin(as_text(host->value));
    }
    transfer->url = buffer_take(&url);
    free(origin);
    return transfer;
}

static size_t take_body(const char *bytes, size_t one, size_t size, void *context)
{
    Buffer *response = &((Transfer *)context)->response;
    if (response->length + size > HTTP_MAX_RESPONSE)
        return 0;
    buffer_add(response, bytes, one * size);
    return size;
}

static int is_cancelled(void *context, curl_off_t a, curl_off_t b, curl_off_t c, curl_off_t d)
{
    (void)a, (void)b, (void)c, (void)d;
    return ((Transfer *)context)->is_cancelled;
}

static void take_answer(Transfer *transfer, CURL *curl)
{
    curl_off_t seconds = 0;
    libcurl.easy_getinfo(curl, CURLINFO_RETRY_AFTER, &seconds);
    transfer->retry_after = seconds < INT32_MAX ? seconds * 1000 : INT32_MAX;
    transfer->may_retry = transfer->status == 429 || transfer->status >= 500;
    Buffer *out = &transfer->response_headers;
    for (struct curl_header *header = NULL;
         (header = libcurl.easy_nextheader(curl, CURLH_HEADER, -1, header)) &&
         out->length < MAX_HEADER_BYTES;) {
        buffer_add(out, header->name, strlen(header->name) + 1);
        buffer_add(out, header->value, strlen(header->value) + 1);
    }
}

static bool may_visit(const Transfer *transfer, const char *url)
{
    char *origin = http_origin(url);
    bool is_allowed = false;
    EACH (allowed, transfer->allowed_origins)
        is_allowed |= origin && *allowed && !strcasecmp(origin, *allowed);
    free(origin);
    return is_allowed;
}

/* libcurl cannot ask before it follows a redirect, so each one is a request of its own. */
static void fetch(Transfer *transfer, CURL *curl)
{
    for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        buffer_truncate(&transfer->response, 0);
        CURLcode result = libcurl.easy_perform(curl);
        if (result) {
            transfer->may_retry = result != CURLE_WRITE_ERROR;
            fail(transfer, "%s",
                 transfer->may_retry ? libcurl.easy_strerror(result) : "the answer is too large");
            return;
        }
        const char *next = NULL;
        libcurl.easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &transfer->status);
        libcurl.easy_getinfo(curl, CURLINFO_REDIRECT_URL, &next);
        if (!next) {
            take_answer(transfer, curl);
            return;
        }
        if (!may_visit(transfer, next)) {
            fail(transfer, "it was redirected to a host that it may not visit");
            return;
        }
        /* As browsers do, only these two repeat the method and the body. */
        if (transfer->status != 307 && transfer->status != 308) {
            libcurl.easy_setopt(curl, CURLOPT_CUSTOMREQUEST, NULL);
            libcurl.easy_setopt(curl, CURLOPT_HTTPGET, 1L);
        }
        libcurl.easy_setopt(curl, CURLOPT_URL, next);
    }
    fail(transfer, "it was redirected too often");
}

/* How many bytes at `text` stand for this one in JSON, or 0. Writers differ in what they escape:
 * some do it to a token's slashes, and others to its "+" and "=". */
static size_t json_spelling(const char *text, char byte)
{
    if (text[0] != '\\')
        return text[0] == byte;
    if (text[1] == byte && strchr("/\\\"", byte))
        return 2;
    char escape[sizeof "\\u0000"];
    size_t length = snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)byte);
    return strncasecmp(text, escape, length) ? 0 : length;
}

/* The same for a character beyond ASCII, which is escaped as UTF-16. */
static size_t json_wide_spelling(const char *text, int32_t character)
{
    char escape[sizeof "\\ud800\\udc00"];
    uint16_t high = 0xD7C0 + (character >> 10), low = 0xDC00 + (character & 0x3FF);
    size_t length = character > 0xFFFF
                        ? snprintf(escape, sizeof escape, "\\u%04x\\u%04x", high, low)
                        : snprintf(escape, sizeof escape, "\\u%04x", (uint16_t)character);
    return strncasecmp(text, escape, length) ? 0 : length;
}

/* How many bytes at `text` repeat the secret, as it is or as JSON has it; or 0. */
static size_t repetition(const char *text, const char *secret)
{
    size_t length = 0, step = 1;
    for (const char *at = secret; *at && step; length += step) {
        int32_t character;
        size_t size = text_decode(at, strnlen(at, 4), &character);
        step = size > 1 && text[length] == '\\' ? json_wide_spelling(text + length, character) : 0;
        if (step)
            at += size;
        else
            step = json_spelling(text + length, *at++);
    }
    return step ? length : text_starts_with(text, secret) ? strlen(secret) : 0;
}

/* A host that repeats what it was sent must not let a script read a secret. */
static void blank_out(Buffer *text, const char *secret)
{
    for (size_t at = 0; at < text->length; at++)
        memset(text->data + at, '*', repetition(text->data + at, secret));
}

static void send_request(Transfer *transfer)
{
    struct curl_slist *headers = NULL;
    EACH (header, transfer->headers)
        headers = libcurl.slist_append(headers, *header);

    CURL *curl = libcurl.easy_init();
    libcurl.easy_setopt(curl, CURLOPT_URL, transfer->url);
    libcurl.easy_setopt(curl, CURLOPT_DEFAULT_PROTOCOL, "https");
    libcurl.easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    if (transfer->body)
        libcurl.easy_setopt(curl, CURLOPT_POSTFIELDS, transfer->body);
    libcurl.easy_setopt(curl, CURLOPT_NOBODY, (long)!strcmp(transfer->method, "HEAD"));
    libcurl.easy_setopt(curl, CURLOPT_CUSTOMREQUEST, transfer->method);
    libcurl.easy_setopt(curl, CURLOPT_USERAGENT, "Mudlark");
    libcurl.easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    libcurl.easy_setopt(curl, CURLOPT_TIMEOUT, (long)TIMEOUT_SECONDS);
    libcurl.easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    libcurl.easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
    libcurl.easy_setopt(curl, CURLOPT_WRITEDATA, transfer);
    libcurl.easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    libcurl.easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_cancelled);
    libcurl.easy_setopt(curl, CURLOPT_XFERINFODATA, transfer);
    fetch(transfer, curl);
    libcurl.easy_cleanup(curl);
    libcurl.slist_free_all(headers);
}

void transfer_run(void *context)
{
    Transfer *transfer = context;
    if (!transfer->error)
        send_request(transfer);
    EACH (secret, transfer->secrets) {
        blank_out(&transfer->response, *secret);
        blank_out(&transfer->response_headers, *secret);
    }
    transfer->is_done = true;
    uv_async_send(transfer->bell);
}

void transfer_free(Transfer *transfer)
{
    strings_free(&transfer->headers);
    strings_free(&transfer->allowed_origins);
    strings_free(&transfer->secrets);
    buffer_free(&transfer->response);
    buffer_free(&transfer->response_headers);
    free(transfer->key);
    free(transfer->method);
    free(transfer->url);
    free(transfer->body);
    free(transfer->error);
    free(transfer);
}

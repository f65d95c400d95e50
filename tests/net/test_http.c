/* Files and routes on the web port. */
#include "base/builtin.h"
#include "folder.h"
#include "wire.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define POST "POST /echo?t=1 HTTP/1.1\r\n"

static const char *ask(const char *request)
{
    Peer *peer = visitor();
    peer_write(peer, request, strlen(request));
    for (size_t had = SIZE_MAX; had != peer->got.length;) { /* a large file takes many turns */
        had = peer->got.length;
        rig_settle();
        peer_read(peer);
    }
    return peer_take(peer);
}

static const char *get(const char *path)
{
    char request[256];
    snprintf(request, sizeof request, "GET %s HTTP/1.1\r\nHost: x\r\n\r\n", path);
    return ask(request);
}

static void echo(void *context, const WebRequest *request, WebReply *reply)
{
    buffer_printf(&rig.heard, "route %s\n", request->body);
    web_add_header(reply, "Access-Control-Allow-Origin", "*");
    buffer_printf(&reply->body, "%s sent <%s>%s", request->address, request->body,
                  request->oversized ? " and more" : "");
}

static void add_routes(void)
{
    web_route(rig.net, (WebRoute){"GET", "/echo", .handle = echo});
    web_route(rig.net, (WebRoute){"POST", "/echo", 8, .handle = echo});
    web_route(rig.net, (WebRoute){"POST", "/any", 8, .handle = echo, .takes_oversized = true});
}

TEST(every_file_of_the_client_is_served_and_nothing_else)
{
    for (const BuiltinFile *file = builtin_files; file->path; file++) {
        if (strncmp(file->path, "web/", 4))
            continue;
        const char *reply = get(file->path + 3);
        assert_contains(reply, "200 OK");
        assert_contains(reply, "Content-Security-Policy: default-src 'none'");
        assert_lacks(reply, "application/octet-stream");
        assert_contains(reply, file->data);
        if (!strcmp(strrchr(file->path, '/'), "/index.html")) {
            char *folder = memory_printf("%.*s", (int)strlen(file->path) - 13, file->path + 3);
            assert_contains(get(folder), file->data);
            folder[strlen(folder) - (folder[1] != '\0')] = '\0';
            assert_contains(get(folder), file->data);
            free(folder);
        }
    }
    assert_contains(get("/LICENSE"), "404 Not Found");
    assert_contains(get("/../worlds/saltmarsh/world.yaml"), "404 Not Found");
    assert_contains(get("/art/gull.png"), "404 Not Found");
    assert_contains(ask("DELETE / HTTP/1.1\r\n\r\n"), "405");
}

static void write_file(const char *path, size_t size)
{
    FILE *file = fopen(path, "w");
    fprintf(file, "%*s", (int)size, "pixels");
    fclose(file);
}

TEST(art_is_pictures_from_its_folder_only)
{
    char folder[] = "/tmp/mudlark-art-XXXXXX", *home = getcwd(NULL, 0);
    assert_false(chdir(mkdtemp(folder)) || mkdir("art", 0700) || mkdir("art2", 0700));
    const char *files[] = {"art/a gull.PNG", "art/map.svg", "art/notes.txt", "art/.draft.png",
                           "art2/secret.png"};
    for (size_t i = 0; i < COUNT(files); i++)
        write_file(files[i], 6);
    write_file("art/large.png", 3000000);
    assert_false(symlink("../art2/secret.png", "art/out.png") || symlink("../art2", "art/door") ||
                 symlink("notes.txt", "art/notes.png") || symlink("map.svg", "art/same.svg") ||
                 mkfifo("art/pipe.png", 0600));
    rig_start((NetOptions){.art = "art"});

    assert_contains(get("/art/a%20gull.PNG"), "image/png");
    assert_contains(get("/art/same.svg"), "sandbox");
    assert_lacks(ask("HEAD /art/map.svg HTTP/1.1\r\n\r\n"), "pixels");
    const char *tag = strstr(get("/art/map.svg"), "ETag:") + strlen("ETag:");
    char *again = memory_printf("GET /art/map.svg HTTP/1.1\r\nIf-None-Match:%.*s\r\n\r\n",
                                (int)strcspn(tag, "\r"), tag);
    assert_contains(ask(again), "304 Not Modified");
    free(again);
    Peer *peer = visitor();
    SEND(peer, "GET /art/large.png HTTP/1.1\r\nConnection: close\r\n\r\n");
    assert_true(peer_ends(peer));
    assert_int_equal(strlen(strstr(peer->got.data, "\r\n\r\n") + 4), 3000000);

    SEND(peer = visitor(), "GET /art/large.png HTTP/1.1\r\n\r\n");
    rig_settle();
    SEND(peer, "GET /art/map.svg HTTP/1.1\r\n\r\n"); /* before it has read any of that */
    rig_settle();
    assert_int_not_equal(uv_backend_timeout(&rig.loop), 0);
    assert_true(peer_sees(peer, "pixelsHTTP/1.1 200 OK"));

    const char *refused[] = {"/art/notes.txt",
                             "/art/.draft.png",
                             "/art/../art2/secret.png",
                             "/art/%2e%2e%2fart2/secret.png",
                             "/art/out.png",
                             "/art/door/secret.png",
                             "/art/notes.png",
                             "/art/pipe.png",
                             "/art/",
                             "/art/notes.txt%00.png"};
    for (size_t i = 0; i < COUNT(refused); i++) {
        const char *reply = get(refused[i]);
        assert_lacks(reply, "200 OK");
        assert_lacks(reply, "pixels");
    }

    assert_false(chdir(home) || remove_folder(folder));
    free(home);
}

TEST(a_route_answers_at_the_flush_and_keeps_the_connection)
{
    add_routes();
    Peer *peer = visitor();
    rig.holding = true;
    SEND(peer, POST "cOnTeNt-LeNgTh: 8\r\n\r\n1234");
    rig_settle();
    SEND(peer, "5678");
    assert_string_equal(peer_take(peer), "");
    assert_string_equal(heard(), "route 12345678\n");
    rig.holding = false;
    const char *reply = peer_take(peer);
    assert_contains(reply, "Access-Control-Allow-Origin: *\r\n\r\n127.0.0.1 sent <12345678>");
    assert_contains(reply, "Content-Security-Policy");
    SEND(peer, POST "Content-Length: 0\r\n\r\n");
    assert_contains(peer_take(peer), "sent <>");
    SEND(peer, POST "Content-Length: 1\r\n\r\nx");
    assert_contains(peer_take(peer), "sent <x>");
    SEND(peer, "GET /echo HTTP/1.1\r\n\r\n");
    assert_contains(peer_take(peer), "sent <>");
    assert_false(peer->ended);
}

TEST(a_route_is_called_though_the_visitor_has_gone)
{
    add_routes();
    Peer *peer = visitor();
    SEND(peer, POST "Content-Length: 3\r\n\r\nbye");
    peer_close(peer);
    assert_string_equal(heard(), "route bye\n");
}

TEST(bodies_and_headers_are_bounded)
{
    add_routes();
    assert_contains(ask(POST "Content-Length: 9\r\n\r\n123456789"), "413");
    assert_contains(ask(POST "Content-Length: 99999999999\r\n\r\n"), "413");
    assert_contains(ask(POST "Content-Length: -1\r\n\r\n"), "400");
    assert_contains(ask(POST "Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n"), "411");
    assert_contains(ask("GET /echo HTTP/1.1\r\nContent-Length: 1\r\n\r\na"), "413");
    assert_string_equal(heard(), "");
    assert_contains(ask("POST /any HTTP/1.1\r\nContent-Length: 9\r\n\r\n"), "sent <> and more");
    assert_contains(ask(POST "\r\n"), "sent <>");

    Peer *eager = visitor();
    SEND(eager, POST "Content-Length: 3000000\r\n\r\n");
    send_repeated(eager, "a", 2999999);
    assert_contains(peer_take(eager), "413");
    assert_false(eager->ended);
    SEND(eager, "a");
    assert_true(peer_ends(eager));

    for (size_t size = 15000; size <= 17000; size += 2000) {
        Peer *peer = visitor();
        SEND(peer, "GET /echo HTTP/1.1\r\nCookie: ");
        send_repeated(peer, "a", size);
        SEND(peer, "\r\n\r\n");
        assert_int_equal(peer_sees(peer, "sent <>"), size < 16384);
    }
}

TEST(pipelined_requests_never_hang_the_server)
{
    static const char *const requests[] = {
        "GET /echo HTTP/1.1\r\n\r\n",
        POST "Content-Length: 2\r\n\r\nab",
        POST "\r\n",
        POST "Content-Length: 0\r\n\r\n",
        "GET /echo HTTP/1.1\r\nContent-Length: 2\r\n\r\nab",
        "GET /play HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nHost: x\r\n"
        "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n",
        "GET / HTTP/1.1\r\nUpgrade: h2c\r\n\r\n",
        "GET / HTTP/1.1\r\nUpgrade: other\r\n\r\n"};
    const size_t kinds = COUNT(requests);
    add_routes();
    for (size_t i = 0; i < kinds * kinds * kinds; i++) {
        Peer *peer = visitor();
        char *all = memory_printf("%s%s%s", requests[i % kinds], requests[i / kinds % kinds],
                                  requests[i / kinds / kinds]);
        peer_write(peer, all, strlen(all));
        free(all);
        const char *replies = peer_take(peer);
        if (!i)
            assert_int_equal(occurrences(replies, "200 OK"), 3);
        rig_settle();
        assert_int_not_equal(uv_backend_timeout(&rig.loop), 0);
        peer_close(peer);
    }
    assert_contains(get("/echo"), "200 OK");
}

TEST(pipelined_requests_are_answered_in_order)
{
    add_routes();
    Peer *peer = visitor();
    SEND(peer, POST "Content-Length: 1\r\n\r\na" POST "Content-Length: 1\r\n\r\nb"
                    "GET /no HTTP/1.1\r\n\r\n" POST "Content-Length: 1\r\n\r\nc");
    shutdown(peer->socket, SHUT_WR);
    assert_true(peer_ends(peer));
    assert_contains(peer->got.data, "<a>HTTP/1.1 200");
    assert_contains(peer->got.data, "<b>HTTP/1.1 404");
    assert_contains(strstr(peer->got.data, "404"), "<c>");
}

TEST(an_offer_of_http_2_is_ignored)
{
    add_routes();
    Peer *peer = visitor();
    SEND(peer, "GET /echo HTTP/1.1\r\nConnection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\n"
               "HTTP2-Settings: AAEAAEAAAAIAAAAB\r\n\r\n");
    assert_contains(peer_take(peer), "200 OK");
    SEND(peer, POST "Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: 2\r\n\r\nab");
    assert_contains(peer_take(peer), "sent <ab>");
}

TEST(replies_have_a_date_and_a_405_says_what_is_allowed)
{
    add_routes();
    struct tm date = {0};
    const char *header = strstr(get("/echo"), "\r\nDate: ");
    assert_non_null(strptime(header, "\r\nDate: %a, %d %b %Y %T GMT", &date));
    assert_in_range(timegm(&date), time(NULL) - 60, time(NULL));
    assert_contains(ask("PUT /echo HTTP/1.1\r\n\r\n"), "\r\nAllow: GET, HEAD, POST\r\n");
    assert_contains(ask("POST / HTTP/1.1\r\n\r\n"), "\r\nAllow: GET, HEAD\r\n");
}

TEST(a_doubtful_request_is_refused)
{
    add_routes();
    assert_contains(ask(POST "Content-Length : 1\r\n\r\na"), "400 Bad");
    assert_contains(ask(POST "Content-Length: 1\r\nContent-Length: 2\r\n\r\nab"), "400 Bad");
    assert_contains(get("/echo%"), "400 Bad");
    assert_contains(ask("look\r\n"), "400 Bad");
    assert_string_equal(heard(), "");
}

static void describe(void *context, const WebRequest *request, WebReply *reply)
{
    buffer_printf(&reply->body, "%s|%s|%s|%s|%s|%zu", request->method, request->path,
                  request->query, web_header(request, "cookie"), web_header(request, "Empty"),
                  request->body_size);
}

TEST(a_route_can_take_a_prefix_any_method_and_a_large_body)
{
    web_route(rig.net, (WebRoute){NULL, "/api/", 4000000, .handle = describe, .is_prefix = true});
    Peer *peer = visitor();
    for (const char *at = "PUT /api/a%20b?c=%20 HTTP/1.1\r\nEmpty:\r\nCookie:  d=e \r\n"
                          "Expect: 100-continue\r\nContent-Length: 3000000\r\n\r\n";
         *at; at++, rig_turn())
        peer_write(peer, at, 1);
    assert_true(peer_sees(peer, "100 Continue"));
    send_repeated(peer, "a", 3000000);
    assert_true(peer_sees(peer, "PUT|/api/a b|c=%20|d=e||3000000"));
}

static void defer(void *context, const WebRequest *request, WebReply *reply)
{
    web_defer(*(WebReply **)context = reply);
}

TEST(a_handler_can_answer_later)
{
    static WebReply *reply;
    add_routes();
    web_route(rig.net, (WebRoute){"GET", "/later", .context = &reply, .handle = defer});
    Peer *peer = visitor();
    SEND(peer, "GET /later HTTP/1.1\r\n\r\nGET /echo HTTP/1.1\r\n\r\n");
    assert_string_equal(peer_take(peer), "");
    buffer_add_text(&reply->body, "at last");
    web_finish(reply);
    assert_contains(peer_take(peer), "at lastHTTP/1.1 200 OK");

    SEND(peer, "GET /later HTTP/1.1\r\n\r\n");
    rig_settle();
    rig_stop();
    buffer_add_text(&reply->body, "too late");
    web_finish(reply);
    rig_start((NetOptions){0});
}

TEST(only_the_named_proxy_is_believed)
{
    static const char request[] = "GET /echo HTTP/1.1\r\nX-Forwarded-For: 192.0.2.1\r\n"
                                  "X-Forwarded-For: 192.0.2.2, 2001:DB8::7\r\n\r\n";
    add_routes();
    assert_contains(ask(request), "127.0.0.1 sent");
    rig_stop();
    rig_start((NetOptions){.proxy = "127.0.0.1"});
    add_routes();
    assert_contains(ask(request), "2001:db8::7 sent");
    assert_contains(ask("GET /echo HTTP/1.1\r\nX-Forwarded-For: <b>\r\n\r\n"), "127.0.0.1 sent");
    assert_contains(ask("GET /echo HTTP/1.1\r\nX-Forwarded-For: 198.51.100.7:5555\r\n\r\n"),
                    "198.51.100.7 sent");
    assert_contains(ask("GET /echo HTTP/1.1\r\nX-Forwarded-For: [2001:db8::7]:5555\r\n\r\n"),
                    "2001:db8::7 sent");
}

TEST(an_address_gets_only_so_many_sockets)
{
    rig_start((NetOptions){.connections_per_address = 1});
    Peer *last = NULL;
    for (int i = 0; i < 101; i++)
        last = visitor();
    assert_true(peer_ends(visitor()));
    SEND(last, "GET /nothing HTTP/1.1\r\n\r\n");
    assert_true(peer_sees(last, "404"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(every_file_of_the_client_is_served_and_nothing_else),
        STARTING(art_is_pictures_from_its_folder_only),
        SERVED(a_route_answers_at_the_flush_and_keeps_the_connection),
        SERVED(a_route_is_called_though_the_visitor_has_gone),
        SERVED(bodies_and_headers_are_bounded),
        SERVED(pipelined_requests_never_hang_the_server),
        SERVED(pipelined_requests_are_answered_in_order),
        SERVED(an_offer_of_http_2_is_ignored),
        SERVED(replies_have_a_date_and_a_405_says_what_is_allowed),
        SERVED(a_doubtful_request_is_refused),
        SERVED(a_route_can_take_a_prefix_any_method_and_a_large_body),
        SERVED(a_handler_can_answer_later),
        SERVED(only_the_named_proxy_is_believed),
        STARTING(an_address_gets_only_so_many_sockets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

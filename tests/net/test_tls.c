/* TLS on the telnet and web ports. */
#include "wire.h"

#include <fcntl.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <unistd.h>

static char path[] = "/tmp/mudlark-tls-XXXXXX"; /* holds both the certificate and its key */

static void write_certificate(long serial)
{
    EVP_PKEY *key = EVP_EC_gen("P-256");
    X509 *certificate = X509_new();
    ASN1_INTEGER_set(X509_get_serialNumber(certificate), serial);
    X509_gmtime_adj(X509_getm_notBefore(certificate), 0);
    X509_gmtime_adj(X509_getm_notAfter(certificate), 3600);
    X509_set_pubkey(certificate, key);
    X509_sign(certificate, key, EVP_sha256());
    FILE *file = fopen(path, "w");
    PEM_write_X509(file, certificate);
    PEM_write_PrivateKey(file, key, NULL, NULL, 0, NULL, NULL);
    fclose(file);
    X509_free(certificate);
    EVP_PKEY_free(key);
}

static int start_with_tls(void **state)
{
    write_certificate(1);
    rig_start((NetOptions){.certificate = path, .private_key = path, .commands_per_second = 100});
    return 0;
}

static bool must_wait(const SSL *session, int result)
{
    bool waits = SSL_get_error(session, result) == SSL_ERROR_WANT_READ;
    ERR_clear_error();
    return waits;
}

/* NULL if the handshake fails. */
static SSL *secure(int port, int version)
{
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());
    SSL_CTX_set_security_level(context, 0);
    SSL_CTX_set_min_proto_version(context, version);
    SSL_CTX_set_max_proto_version(context, version);
    SSL *session = SSL_new(context);
    SSL_CTX_free(context);
    int socket = peer_connect(port)->socket, result;
    fcntl(socket, F_SETFL, O_NONBLOCK);
    SSL_set_fd(session, socket);
    SSL_set_tlsext_host_name(session, "mud.example");
    while ((result = SSL_connect(session)) < 0 && must_wait(session, result))
        rig_turn();
    if (result == 1)
        return session;
    SSL_free(session);
    return NULL;
}

/* Sends the text, and returns all that comes until the server ends the session. */
static const char *converse(SSL *session, const char *text)
{
    static Buffer got;
    buffer_truncate(&got, 0);
    SSL_write(session, text, (int)strlen(text));
    for (int size; (size = SSL_read(session, buffer_reserve(&got, 4096), 4096)) > 0 ||
                   must_wait(session, size);
         rig_turn())
        buffer_truncate(&got, got.length + (size > 0 ? size : 0));
    SSL_free(session);
    return buffer_text(&got);
}

static long serial_at(int port)
{
    SSL *session = secure(port, TLS1_3_VERSION);
    long serial = ASN1_INTEGER_get(X509_get_serialNumber(SSL_get0_peer_certificate(session)));
    SSL_free(session);
    return serial;
}

TEST(both_ports_speak_tls_1_2_and_later)
{
    const NetOptions *ports = net_options(rig.net);
    for (int version = TLS1_2_VERSION; version <= TLS1_3_VERSION; version++) {
        const char *played = converse(secure(ports->tls_port, version), DO MSSP "look\nquit\n");
        assert_contains(played, "Welcome");
        assert_contains(played, "\001TLS\002");
        assert_contains(played, "\001SSL\002");
        assert_contains(played, "ran look\r\n> " GA "ran quit\r\n");
        assert_contains(converse(secure(ports->web_port, version), "GET /no HTTP/1.0\r\n\r\n"),
                        "404 Not Found");
    }
    assert_null(secure(ports->tls_port, TLS1_1_VERSION));
    assert_null(secure(ports->web_port, TLS1_1_VERSION));
}

TEST(plain_text_on_the_tls_port_is_no_player)
{
    Peer *peer = peer_connect(net_options(rig.net)->tls_port);
    SEND(peer, "look around\r\n");
    assert_true(peer_ends(peer));
    assert_string_equal(heard(), "");
}

TEST(a_large_reply_survives_a_full_socket)
{
    SSL *session = secure(net_options(rig.net)->tls_port, TLS1_3_VERSION);
    rig_settle();
    for (int i = 0; i < 50000; i++)
        rig_tell("one of very many lines");
    assert_int_equal(occurrences(converse(session, "quit\n"), "one of very many lines\r\n"), 50000);
}

TEST(a_large_message_over_https_keeps_the_player)
{
    static uint8_t message[40000], frame[FRAME_HEAD_LIMIT + sizeof message];
    SSL *session = secure(net_options(rig.net)->web_port, TLS1_3_VERSION);
    char *request = memory_printf(WEBSOCKET_REQUEST, "/play", "");
    SSL_write(session, request, (int)strlen(request));
    free(request);
    SSL_write(session, frame, (int)frame_write(frame, FRAME_BINARY, message, 8192));
    assert_true(rig_hears("packet 8192"));
    SSL_write(session, frame, (int)frame_write(frame, FRAME_BINARY, message, 40000));
    assert_true(rig_hears("packet 40000"));
    SSL_write(session, frame, (int)frame_write(frame, FRAME_TEXT, "look", 4));
    assert_true(rig_hears("line look"));
    assert_lacks(heard(), "closed");
    /* The example of RFC 6455. */
    char reply[256] = "";
    SSL_read(session, reply, sizeof reply - 1);
    assert_contains(reply, "Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n");
    SSL_free(session);
}

TEST(a_new_certificate_is_used_and_a_broken_one_is_not)
{
    const NetOptions *ports = net_options(rig.net);
    Buffer problem = {0};
    SSL *earlier = secure(ports->tls_port, TLS1_3_VERSION);
    write_certificate(2);
    assert_int_equal(serial_at(ports->web_port), 1);
    assert_true(net_reload_certificate(rig.net, &problem));
    assert_false(truncate(path, 100));
    assert_false(net_reload_certificate(rig.net, &problem));
    assert_contains(problem.data, path);
    assert_int_equal(serial_at(ports->tls_port), 2);
    assert_int_equal(serial_at(ports->web_port), 2);
    assert_contains(converse(earlier, "quit\n"), "ran quit");
    buffer_free(&problem);
}

TEST(handshakes_are_paced)
{
    uint64_t began = uv_now(&rig.loop);
    Peer *last = NULL;
    for (int i = 0; i < 28; i++)
        SEND(last = peer_connect(net_options(rig.net)->tls_port), "no handshake");
    assert_true(peer_ends(last));
    assert_true(uv_now(&rig.loop) - began >= 200);
}

#define SECURED(test) cmocka_unit_test_setup_teardown(test, start_with_tls, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SECURED(both_ports_speak_tls_1_2_and_later),
        SECURED(plain_text_on_the_tls_port_is_no_player),
        SECURED(a_large_reply_survives_a_full_socket),
        SECURED(a_large_message_over_https_keeps_the_player),
        SECURED(a_new_certificate_is_used_and_a_broken_one_is_not),
        SECURED(handshakes_are_paced),
    };
    close(mkstemp(path));
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    remove(path);
    return failures;
}

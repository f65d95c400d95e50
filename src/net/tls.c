#include "tls.h"

#include <openssl/err.h>
#include <openssl/ssl.h>

enum { RECORD_SIZE = 16384 };

static void explain(Buffer *problem, const char *what, const char *path)
{
    unsigned long error = ERR_get_error();
    const char *reason =
        ERR_SYSTEM_ERROR(error) ? strerror(ERR_GET_REASON(error)) : ERR_reason_error_string(error);
    buffer_printf(problem, "cannot use %s as %s: %s", path, what, reason ? reason : "bad file");
    ERR_clear_error();
}

bool net_reload_certificate(Net *net, Buffer *problem)
{
    const char *certificate = net->options.certificate, *key = net->options.private_key;
    if (!certificate)
        return true;
    ERR_clear_error();
    SSL_CTX *context = SSL_CTX_new(TLS_server_method());
    SSL_CTX_set_default_passwd_cb_userdata(context, ""); /* or it would ask at the terminal */
    if (SSL_CTX_use_certificate_chain_file(context, certificate) != 1) {
        explain(problem, "a PEM certificate", certificate);
    } else if (SSL_CTX_use_PrivateKey_file(context, key, SSL_FILETYPE_PEM) != 1 ||
               SSL_CTX_check_private_key(context) != 1) {
        explain(problem, "the certificate's private key (PEM, with no passphrase)", key);
    } else {
        SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
        SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
        SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
        SSL_CTX_free(net->tls);
        net->tls = context;
        return true;
    }
    SSL_CTX_free(context);
    return false;
}

SSL *tls_start(Net *net)
{
    SSL *session = SSL_new(net->tls);
    SSL_set_bio(session, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    SSL_set_accept_state(session);
    return session;
}

bool tls_receive(SSL *session, const char *bytes, size_t size, Buffer *plain)
{
    BIO_write(SSL_get_rbio(session), bytes, (int)size);
    ERR_clear_error();
    int got;
    while ((got = SSL_read(session, buffer_reserve(plain, RECORD_SIZE), RECORD_SIZE)) > 0)
        buffer_truncate(plain, plain->length + got);
    return SSL_get_error(session, got) == SSL_ERROR_WANT_READ;
}

static void take_records(SSL *session, Buffer *wire)
{
    BIO *records = SSL_get_wbio(session);
    int size = (int)BIO_pending(records);
    if (size > 0 && BIO_read(records, buffer_reserve(wire, size), size) == size)
        buffer_truncate(wire, wire->length + size);
}

void tls_send(SSL *session, Buffer *wire, const Buffer *plain, bool last)
{
    /* A record at a time, because the BIO never gives back what it has grown to. */
    for (size_t at = 0; at < plain->length; at += RECORD_SIZE) {
        size_t left = plain->length - at;
        SSL_write(session, plain->data + at, left < RECORD_SIZE ? (int)left : RECORD_SIZE);
        take_records(session, wire);
    }
    if (last && tls_is_ready(session) && !(SSL_get_shutdown(session) & SSL_SENT_SHUTDOWN))
        SSL_shutdown(session);
    take_records(session, wire);
}

bool tls_is_ready(const SSL *session)
{
    return SSL_is_init_finished(session);
}

bool tls_wants_to_send(const SSL *session)
{
    return BIO_pending(SSL_get_wbio(session));
}

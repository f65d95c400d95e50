#include "origin.h"

#include "base/text.h"
#include "net/address.h"

#include <qrencode.h>

static void add_host(Buffer *out, const char *address)
{
    buffer_printf(out, strchr(address, ':') ? "[%s]" : "%s", address);
}

/* Home networks come first, and the range that container bridges take last. */
static int likelihood(const char *address)
{
    return text_starts_with(address, "192.168.")   ? 4
           : text_starts_with(address, "169.254.") ? 1
           : text_starts_with(address, "172.")     ? 2
                                                   : 3;
}

static bool add_local_network_address(Buffer *out)
{
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count))
        return false;
    char best[INET_ADDRSTRLEN] = "", text[INET_ADDRSTRLEN];
    for (int i = 0; i < count; i++) {
        const struct sockaddr_in *address = &interfaces[i].address.address4;
        if (!interfaces[i].is_internal && address->sin_family == AF_INET &&
            !uv_ip4_name(address, text, sizeof text) &&
            (!*best || likelihood(text) > likelihood(best)))
            memcpy(best, text, sizeof best);
    }
    uv_free_interface_addresses(interfaces, count);
    buffer_add_text(out, best);
    return *best;
}

static bool listens_everywhere(const char *address)
{
    return !strcmp(address, "0.0.0.0") || !strcmp(address, "::");
}

bool party_host(const Net *net, Buffer *out)
{
    const char *address = net_options(net)->address;
    if (listens_everywhere(address))
        return add_local_network_address(out);
    if (address_is_loopback(address))
        return false;
    add_host(out, address);
    return true;
}

void party_origin(const Net *net, const char *url, Buffer *out)
{
    if (url) {
        buffer_add(out, url, strlen(url) - text_ends_with(url, "/"));
        return;
    }
    const NetOptions *options = net_options(net);
    buffer_add_text(out, options->certificate ? "https://" : "http://");
    if (!party_host(net, out))
        add_host(out, listens_everywhere(options->address) ? "127.0.0.1" : options->address);
    buffer_printf(out, ":%d", options->web_port);
}

bool party_qr_rows(const char *text, Buffer *out)
{
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, true);
    if (!code)
        return false;
    for (int y = 0; y < code->width; y++) {
        for (int x = 0; x < code->width; x++)
            buffer_add_byte(out, code->data[y * code->width + x] & 1 ? '1' : '0');
        buffer_add_byte(out, '\n');
    }
    QRcode_free(code);
    return true;
}

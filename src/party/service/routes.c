/* routes.c - the party game's two carriers and its page, on the web port. */
#include "internal.h"

#include "base/builtin.h"
#include "base/text.h"
#include "net/address.h"
#include "net/web/web.h"
#include "origin.h"

#include <sodium.h>

enum { REQUEST_LIMIT = 8192, ROOM_MESSAGE_LIMIT = 256, QR_TEXT_LIMIT = 300 };

typedef struct {
    PartyService *service;
    WebSocket *socket;
    PartyPeer *peer; /* NULL if it got no channel */
    bool base64;
} PartySocket;

static PartyAddress address_from(const char *text)
{
    return (PartyAddress){text_hash(text), address_group_of(text)};
}

static void add_base64(Buffer *out, const uint8_t *bytes, size_t size)
{
    char text[sodium_base64_ENCODED_LEN(sizeof(PartyMessage), sodium_base64_VARIANT_ORIGINAL)];
    buffer_add_text(
        out, sodium_bin2base64(text, sizeof text, bytes, size, sodium_base64_VARIANT_ORIGINAL));
}

void party_socket_send(void *socket, const uint8_t *bytes, size_t size)
{
    const PartySocket *self = socket;
    if (!self->base64) {
        web_send_binary(self->socket, bytes, size);
        return;
    }
    Buffer text = {0};
    add_base64(&text, bytes, size);
    web_send_text(self->socket, text.data, text.length);
    buffer_free(&text);
}

void party_socket_hang_up(void *socket)
{
    web_close(((PartySocket *)socket)->socket);
}

static PartySocket *new_socket(PartyService *service, WebSocket *socket, bool base64)
{
    PartySocket *self = NEW(PartySocket);
    *self = (PartySocket){service, socket, .base64 = base64};
    map_put(&service->sockets, (uintptr_t)self, self);
    return self;
}

static void on_closed(void *socket)
{
    PartySocket *self = socket;
    if (self->peer)
        party_leave(self->peer, party_service_enter(self->service));
    party_service_leave(self->service);
    free(map_remove(&self->service->sockets, (uintptr_t)self));
}

static int admit_page(void *service, const WebRequest *request)
{
    (void)request;
    return party_service_is_on(service) ? 0 : 404;
}

static int admit_display(void *context, const WebRequest *request)
{
    PartyService *service = context;
    if (!party_service_is_on(service))
        return 404;
    int64_t now = party_service_enter(service);
    return party_has_channel(service->party, address_from(request->address), now) ? 0 : 503;
}

static void *on_display(void *context, WebSocket *socket, const char *address)
{
    PartyService *service = context;
    PartySocket *self = new_socket(service, socket, true);
    self->peer = party_open_channel(service->party, self, address_from(address),
                                    party_service_enter(service));
    if (!self->peer)
        web_close(socket);
    party_service_leave(service);
    return self;
}

static void *on_page(void *context, WebSocket *socket, const char *address)
{
    PartyService *service = context;
    PartySocket *self = new_socket(service, socket, false);
    self->peer =
        party_connect(service->party, self, address_from(address), party_service_enter(service));
    party_service_leave(service);
    return self;
}

static void on_page_message(void *socket, const char *bytes, size_t size, bool binary)
{
    (void)binary;
    PartySocket *self = socket;
    party_receive(self->peer, (const uint8_t *)bytes, size, party_service_enter(self->service));
    party_service_leave(self->service);
}

static bool refuse_if_off(const PartyService *service, WebReply *reply)
{
    if (party_service_is_on(service))
        return false;
    reply->status = 404;
    buffer_add_text(&reply->body, "This world has no party game.\n");
    return true;
}

static void answer_controller(void *context, const WebRequest *request, WebReply *reply)
{
    PartyService *service = context;
    if (refuse_if_off(service, reply))
        return;
    uint8_t bytes[REQUEST_LIMIT];
    size_t size;
    if (sodium_base642bin(bytes, sizeof bytes, request->body, request->body_size, NULL, &size, NULL,
                          sodium_base64_VARIANT_ORIGINAL))
        size = 0;
    PartyMessage answer = party_request(service->party, address_from(request->address), bytes, size,
                                        party_service_enter(service));
    party_service_leave(service);
    web_add_header(reply, "Access-Control-Allow-Origin", "*");
    add_base64(&reply->body, answer.bytes, answer.size);
}

static void serve_page(void *service, const WebRequest *request, WebReply *reply)
{
    (void)request;
    if (refuse_if_off(service, reply))
        return;
    const BuiltinFile *page = builtin_find("web/party/index.html");
    reply->type = "text/html; charset=utf-8";
    buffer_add(&reply->body, page->data, page->size);
}

/* Only a display on this machine needs the address, and nobody else should learn it. */
static void serve_host(void *context, const WebRequest *request, WebReply *reply)
{
    const PartyService *service = context;
    if (!refuse_if_off(service, reply) && address_is_loopback(request->address))
        party_host(service->net, &reply->body);
}

static void serve_qr(void *service, const WebRequest *request, WebReply *reply)
{
    if (!refuse_if_off(service, reply) && !party_qr_rows(request->body, &reply->body))
        reply->status = 400;
}

void party_routes_add(PartyService *service)
{
    Net *net = service->net;
    web_route(net, (WebRoute){"POST", "/", REQUEST_LIMIT, service, answer_controller,
                              .takes_oversized = true});
    web_socket_route(net, (WebSocketRoute){"/", .any_origin = true, REQUEST_LIMIT, service,
                                           admit_display, on_display, .closed = on_closed});
    web_socket_route(net,
                     (WebSocketRoute){"/party/socket", .message_limit = ROOM_MESSAGE_LIMIT, service,
                                      admit_page, on_page, on_page_message, on_closed});
    static const char *const pages[] = {"/party", "/party/", "/party/join", "/party/play"};
    for (size_t i = 0; i < COUNT(pages); i++)
        web_route(net, (WebRoute){"GET", pages[i], 0, service, serve_page});
    web_route(net, (WebRoute){"GET", "/party/host", 0, service, serve_host});
    web_route(net, (WebRoute){"POST", "/party/qr", QR_TEXT_LIMIT, service, serve_qr});
}

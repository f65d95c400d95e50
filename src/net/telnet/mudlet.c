/* mudlet.c - what a client fetches from the web port: Mudlet's package, and sounds. */
#include "telnet.h"

#include "base/builtin.h"
#include "base/json_writer.h"
#include "base/text.h"
#include "net/web/web.h"

#include <inttypes.h>

static const char SCRIPTS[] = "web/mudlet/", PACKAGE[] = "/mudlet/mudlark.xml";

static bool is_script(const BuiltinFile *file)
{
    return text_starts_with(file->path, SCRIPTS) && text_ends_with(file->path, ".lua");
}

/* Mudlet runs the scripts in this order, which is that of their names. None may hold "]]>". */
static void add_package(Buffer *out)
{
    buffer_add_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<MudletPackage version=\"1.001\"><ScriptPackage>\n");
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (is_script(file))
            buffer_printf(out,
                          "<Script isActive=\"yes\" isFolder=\"no\"><name>%s</name>"
                          "<script><![CDATA[%s]]></script></Script>\n",
                          file->path + strlen(SCRIPTS), file->data);
    buffer_add_text(out, "</ScriptPackage></MudletPackage>\n");
}

static void serve_package(void *context, const WebRequest *request, WebReply *reply)
{
    (void)context, (void)request;
    reply->type = "application/xml";
    add_package(&reply->body);
}

void mudlet_route(Net *net)
{
    if (net->options.mudlet_package)
        web_route(net, (WebRoute){"GET", PACKAGE, .handle = serve_package});
}

/* Appends the address at which this client can reach the web port. False if it is not known. */
static bool add_web_address(Buffer *out, const Connection *connection)
{
    const NetOptions *options = &connection->socket->net->options;
    if (options->web_port == NET_OFF)
        return false;
    if (options->url) {
        buffer_add(out, options->url, strlen(options->url) - text_ends_with(options->url, "/"));
        return true;
    }
    struct sockaddr_storage ours;
    if (options->certificate || options->proxy || /* these go by a name, which we do not know */
        getsockname(connection->socket->descriptor, (struct sockaddr *)&ours,
                    &(socklen_t){sizeof ours}))
        return false;
    Address dialled = address_of(&ours);
    if (address_is_private(&dialled) && !address_is_private(&connection->address))
        return false; /* behind NAT: on the client's own network that is some other machine */
    buffer_printf(out, strchr(dialled.text, ':') ? "http://[%s]:%d" : "http://%s:%d", dialled.text,
                  options->web_port);
    return true;
}

/* `json` is an unfinished object, and is freed. */
static void send_with_url(Connection *connection, const char *package, Buffer *json,
                          const char *path)
{
    Buffer url = {0};
    if (add_web_address(&url, connection)) {
        buffer_add_text(&url, path);
        json_put_name(json, "url");
        json_put_text(json, url.data, url.length);
        buffer_add_byte(json, '}');
        net_data(connection, package, json->data);
    }
    buffer_free(&url);
    buffer_free(json);
}

void mudlet_offer_package(Connection *connection)
{
    if (!connection->socket->net->options.mudlet_package)
        return;
    uint64_t version = 0;
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (is_script(file))
            version = version * 31 + text_hash(file->data);
    Buffer json = {0};
    buffer_printf(&json, "{\"version\":\"%08" PRIx32 "\"", (uint32_t)version);
    send_with_url(connection, "Client.GUI", &json, PACKAGE);
}

void mudlet_offer_sounds(Connection *connection)
{
    Buffer json = {0};
    buffer_add_byte(&json, '{');
    send_with_url(connection, "Client.Media.Default", &json, "/sounds/");
}

/* negotiation.c - agrees telnet options, and learns from them what the client can show. */
#include "base/text.h"
#include "net/telnet/telnet.h"

#include <strings.h>

enum { TTYPE_IS, TTYPE_SEND, TTYPE_QUESTIONS = 3 };
enum { MTTS_ANSI = 1, MTTS_UTF8 = 4, MTTS_256 = 8, MTTS_SCREEN_READER = 64, MTTS_TRUE = 256 };
enum { CHARSET_REQUEST = 1, CHARSET_ACCEPTED, CHARSET_REJECTED };
enum { MSSP_NAME = 1, MSSP_VALUE };

/* EOR is first, so that the mark for the first prompt comes straight after it. */
static const struct {
    uint8_t option, verb; /* WILL for what we do, DO for what the client does */
    bool offered;
} features[FEATURE_COUNT] = {
    [FEATURE_EOR] = {OPTION_EOR, TELNET_WILL, true},
    [FEATURE_TTYPE] = {OPTION_TTYPE, TELNET_DO, true},
    [FEATURE_NAWS] = {OPTION_NAWS, TELNET_DO, true},
    [FEATURE_CHARSET] = {OPTION_CHARSET, TELNET_WILL, true},
    [FEATURE_MSSP] = {OPTION_MSSP, TELNET_WILL, true},
    [FEATURE_MCCP2] = {OPTION_MCCP2, TELNET_WILL, true},
    [FEATURE_GMCP] = {OPTION_GMCP, TELNET_WILL, true},
    [FEATURE_BINARY_OUT] = {OPTION_BINARY, TELNET_WILL},
    [FEATURE_BINARY_IN] = {OPTION_BINARY, TELNET_DO},
    [FEATURE_MXP] = {OPTION_MXP, TELNET_WILL},
};

void negotiation_offer(Telnet *telnet)
{
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (features[feature].offered) {
            telnet->features[feature] = FEATURE_OFFERED;
            telnet_send_option(telnet, features[feature].verb, features[feature].option);
        }
    }
}

static void add_status_text(Buffer *out, const char *name, const char *value)
{
    if (!value)
        return;
    buffer_printf(out, "%c%s%c", MSSP_NAME, name, MSSP_VALUE);
    text_clean(out, value, strlen(value));
}

static void add_status_number(Buffer *out, const char *name, long long value)
{
    buffer_printf(out, "%c%s%c%lld", MSSP_NAME, name, MSSP_VALUE, value);
}

/* What the operator has not given is taken from the web port's address. */
static void add_listing(Buffer *status, const NetOptions *options)
{
    const char *site = options->url ? strstr(options->url, "://") + strlen("://") : NULL;
    char *host =
        site && *site != '[' ? memory_printf("%.*s", (int)strcspn(site, ":/"), site) : NULL;
    add_status_text(status, "HOSTNAME", options->hostname ? options->hostname : host);
    add_status_text(status, "WEBSITE", options->website ? options->website : options->url);
    add_status_text(status, "CONTACT", options->contact);
    free(host);
}

static void send_status(Telnet *telnet)
{
    static const char *const abilities[] = {
        "ANSI", "UTF-8", "XTERM 256 COLORS", "XTERM TRUE COLORS", "GMCP", "MCCP", "MXP"};
    const Net *net = telnet->connection.socket->net;
    Buffer status = {0};
    add_status_text(&status, "NAME", net->options.name);
    add_status_number(&status, "PLAYERS", net->handlers.players_online(net->handlers.context));
    add_status_number(&status, "UPTIME", net->started);
    add_status_text(&status, "CODEBASE", "Mudlark");
    if (net->telnet_listener)
        add_status_number(&status, "PORT", net->options.telnet_port);
    if (net->tls_listener) { /* Mudlet reads the first name, and listing sites the second */
        add_status_number(&status, "TLS", net->options.tls_port);
        add_status_number(&status, "SSL", net->options.tls_port);
    }
    add_listing(&status, &net->options);
    for (size_t i = 0; i < COUNT(abilities); i++)
        add_status_number(&status, abilities[i], 1);
    telnet_send_subnegotiation(telnet, OPTION_MSSP, status.data, status.length);
    buffer_free(&status);
}

static void ask_terminal_type(Telnet *telnet)
{
    telnet_send_subnegotiation(telnet, OPTION_TTYPE, &(char){TTYPE_SEND}, 1);
}

/* From here on the client looks for a tag only where one is announced, so text stays text. */
static void lock_mxp(Telnet *telnet)
{
    buffer_add_text(socket_output(telnet->connection.socket), "\033[7z");
}

/* Mudlet starts to read tags at the offer, so the lock cannot wait for its answer. That is why
 * only clients that are known to have MXP are offered it. */
static void offer_mxp(Telnet *telnet, const char *client)
{
    static const char *const known[] = {"MUDLET", "MUSHCLIENT", "CMUD", "ZMUD"};
    for (size_t i = 0; i < COUNT(known) && telnet->features[FEATURE_MXP] == FEATURE_OFF; i++) {
        if (!strncasecmp(client, known[i], strlen(known[i]))) {
            telnet->features[FEATURE_MXP] = FEATURE_OFFERED;
            telnet_send_option(telnet, TELNET_WILL, OPTION_MXP);
            lock_mxp(telnet);
        }
    }
}

static void switch_links(Telnet *telnet, bool is_on)
{
    if (is_on) {
        telnet_send_subnegotiation(telnet, OPTION_MXP, "", 0);
        lock_mxp(telnet);
    }
    telnet->connection.reported.links = is_on;
    connection_update_look(&telnet->connection);
}

static void start_using(Telnet *telnet, Feature feature)
{
    static const char request[] = "\001;UTF-8";
    if (feature == FEATURE_TTYPE && !telnet->terminal_types)
        ask_terminal_type(telnet);
    else if (feature == FEATURE_CHARSET)
        telnet_send_subnegotiation(telnet, OPTION_CHARSET, request, sizeof request - 1);
    else if (feature == FEATURE_MSSP)
        send_status(telnet);
}

/* RFC 1143: only a change of state is answered, and an answer to an offer is not. */
void negotiation_answer(Telnet *telnet, uint8_t verb, uint8_t option)
{
    bool wanted = verb == TELNET_DO || verb == TELNET_WILL;
    bool ours = verb == TELNET_DO || verb == TELNET_DONT;
    uint8_t yes = ours ? TELNET_WILL : TELNET_DO, no = ours ? TELNET_WONT : TELNET_DONT;
    Feature feature = 0;
    while (feature < FEATURE_COUNT &&
           (features[feature].option != option || features[feature].verb != yes))
        feature++;
    if (feature == FEATURE_COUNT || telnet->features[feature] == FEATURE_WITHDRAWN) {
        if (wanted && !(ours && option == OPTION_ECHO && telnet->hiding))
            telnet_send_option(telnet, no, option);
        return;
    }

    FeatureState was = telnet->features[feature];
    if (was == (wanted ? FEATURE_ON : FEATURE_OFF))
        return;
    telnet->features[feature] = wanted ? FEATURE_ON : FEATURE_OFF;
    if (feature == FEATURE_MCCP2 && was == FEATURE_ON) /* starting again costs too much */
        telnet->features[feature] = FEATURE_WITHDRAWN;
    if (was != FEATURE_OFFERED)
        telnet_send_option(telnet, wanted ? yes : no, option);
    if (feature == FEATURE_EOR)
        terminal_mark_bare_prompt(telnet);
    if (feature == FEATURE_MXP)
        switch_links(telnet, wanted);
    if (wanted)
        start_using(telnet, feature);
}

static void read_abilities(Telnet *telnet, int64_t bits)
{
    Look *look = &telnet->connection.reported;
    look->colour = bits & MTTS_TRUE   ? COLOUR_TRUE
                   : bits & MTTS_256  ? COLOUR_256
                   : bits & MTTS_ANSI ? COLOUR_16
                                      : COLOUR_OFF;
    look->screen_reader = bits & MTTS_SCREEN_READER;
    look->ascii = !(bits & MTTS_UTF8) && !telnet->agreed_utf8;
}

/* The answers are the client's name, its terminal, and "MTTS n". A repeat means no more. */
static void read_terminal_type(Telnet *telnet, const char *name)
{
    Look *look = &telnet->connection.reported;
    int64_t bits;
    if (!strncasecmp(name, "MTTS ", 5) && text_integer(name + 5, &bits))
        read_abilities(telnet, bits);
    else if (strcasestr(name, "TRUECOLOR") || strcasestr(name, "-DIRECT"))
        look->colour = COLOUR_TRUE;
    else if (strcasestr(name, "256COLOR"))
        look->colour = COLOUR_256;
    else if (!strcasecmp(name, "DUMB"))
        look->colour = COLOUR_OFF;
    else if (!strcasecmp(name, "TINYFUGUE")) /* only the builds that know CHARSET show UTF-8 */
        look->ascii |= !telnet_has(telnet, FEATURE_CHARSET);

    if (!telnet->terminal_types)
        offer_mxp(telnet, name);

    bool repeated = text_hash(name) == telnet->last_terminal_type;
    telnet->last_terminal_type = text_hash(name);
    if (telnet->terminal_types < TTYPE_QUESTIONS && ++telnet->terminal_types < TTYPE_QUESTIONS &&
        !repeated)
        ask_terminal_type(telnet);
}

static void read_charset(Telnet *telnet, const char *bytes)
{
    static const char accepted[] = "\002UTF-8";
    bool utf8 = strcasestr(bytes, "UTF-8");
    if (*bytes == CHARSET_REQUEST && utf8)
        telnet_send_subnegotiation(telnet, OPTION_CHARSET, accepted, sizeof accepted - 1);
    else if (*bytes == CHARSET_REQUEST)
        telnet_send_subnegotiation(telnet, OPTION_CHARSET, &(char){CHARSET_REJECTED}, 1);
    else if (*bytes != CHARSET_ACCEPTED && *bytes != CHARSET_REJECTED)
        return;
    telnet->agreed_utf8 = utf8 && *bytes != CHARSET_REJECTED;
    telnet->connection.reported.ascii = !telnet->agreed_utf8;
}

static void read_gmcp(Telnet *telnet, char *message)
{
    Connection *connection = &telnet->connection;
    char *json = message + strcspn(message, " \t\r\n");
    if (*json)
        *json++ = '\0';
    if (!strcasecmp(message, "Core.Ping")) {
        net_data(connection, "Core.Ping", "");
    } else if (strcasecmp(message, "Core.KeepAlive") && is_package_name(message)) {
        gmcp_subscribe(&telnet->subscriptions, message, json);
        if (!strcasecmp(message, "Core.Hello") && strcasestr(json, "\"Mudlet\"")) {
            /* Its terminal type may come after a stored login. */
            connection->reported.colour = COLOUR_TRUE;
            offer_mxp(telnet, "Mudlet");
            mudlet_offer_package(connection);
        } else if (!strcasecmp(message, "Core.Supports.Set") ||
                   !strcasecmp(message, "Core.Supports.Add")) {
            if (strcasestr(json, "\"Client.Media"))
                mudlet_offer_sounds(connection);
        }
        input_add_data(connection, message, json);
    }
}

void negotiation_read(Telnet *telnet, uint8_t option, char *bytes, size_t size)
{
    if (option == OPTION_NAWS && size == 4)
        telnet->connection.reported.width = (uint8_t)bytes[0] << 8 | (uint8_t)bytes[1];
    else if (option == OPTION_TTYPE && size && *bytes == TTYPE_IS)
        read_terminal_type(telnet, bytes + 1);
    else if (option == OPTION_CHARSET)
        read_charset(telnet, bytes);
    else if (option == OPTION_GMCP && telnet_has(telnet, FEATURE_GMCP))
        read_gmcp(telnet, bytes);
    connection_update_look(&telnet->connection);
}

/* telnet.h - a player on telnet. The files of this folder share this state:
 *
 * stream.c joins it to a socket, telnet.c reads the bytes, negotiation.c agrees options, gmcp.c
 * notes which packages the client wants, mudlet.c tells it what to fetch from the web port, and
 * terminal.c writes text and prompts.
 */
#pragma once
#include "net/connection.h"
#include "net/listener.h"

enum {
    TELNET_EOR = 239,
    TELNET_SE,
    TELNET_ERASE_CHARACTER = 247,
    TELNET_GA = 249,
    TELNET_SB,
    TELNET_WILL,
    TELNET_WONT,
    TELNET_DO,
    TELNET_DONT,
    TELNET_IAC,
};

enum {
    OPTION_BINARY = 0,
    OPTION_ECHO = 1,
    OPTION_TTYPE = 24,
    OPTION_EOR = 25,
    OPTION_NAWS = 31,
    OPTION_CHARSET = 42,
    OPTION_MSSP = 70,
    OPTION_MCCP2 = 86,
    OPTION_MXP = 91,
    OPTION_GMCP = 201,
};

/* The options that can be agreed, each in one direction. An upgrade carries these numbers, and
 * those of their states: add only at the end. */
typedef enum {
    FEATURE_EOR,
    FEATURE_TTYPE,
    FEATURE_NAWS,
    FEATURE_CHARSET,
    FEATURE_MSSP,
    FEATURE_MCCP2,
    FEATURE_GMCP,
    FEATURE_BINARY_OUT,
    FEATURE_BINARY_IN,
    FEATURE_MXP,
    FEATURE_COUNT,
} Feature;

typedef enum { FEATURE_OFF, FEATURE_OFFERED, FEATURE_ON, FEATURE_WITHDRAWN } FeatureState;

/* GMCP packages. {0} has not said, and gets everything. */
typedef struct {
    ARRAY(char *) modules;
    bool stated;
} Subscriptions;

typedef struct {
    Connection connection;
    bool greeted;
    struct z_stream_s *compressor; /* while MCCP2 is on */

    bool at_prompt;   /* the cursor is */
    bool prompt_due;  /* at the end of the next write */
    bool prompt_bare; /* it went out before the client said which mark it takes */
    bool secret;      /* the prompt asks for a password */
    bool hiding;      /* the client has been told not to echo */
    Buffer prompt;    /* rendered; empty while the player's last line is being answered */

    bool speaks_telnet; /* it has sent an IAC, so it is not netcat */
    uint8_t command;    /* the one being read: 0, IAC, SB, SE (an IAC in SB), or WILL to DONT */
    Buffer subnegotiation;

    uint8_t features[FEATURE_COUNT];
    uint8_t terminal_types; /* how many have been received */
    uint64_t last_terminal_type;
    bool agreed_utf8; /* by CHARSET, which counts for more than MTTS */
    Subscriptions subscriptions;
} Telnet;

static inline bool telnet_has(const Telnet *telnet, Feature feature)
{
    return telnet->features[feature] == FEATURE_ON;
}

/* stream.c */
Accepted telnet_accept;
Arrival telnet_arrive;

/* handover.c */
void telnet_carry(Cargo *cargo, Telnet *telnet, Socket *socket);

/* telnet.c */
void telnet_receive(Telnet *telnet, const char *bytes, size_t size);
void telnet_send_option(Telnet *telnet, uint8_t verb, uint8_t option);
/* `bytes` hold no IAC: all that we send this way is text. */
void telnet_send_subnegotiation(Telnet *telnet, uint8_t option, const char *bytes, size_t size);

/* negotiation.c */
void negotiation_offer(Telnet *telnet);
void negotiation_answer(Telnet *telnet, uint8_t verb, uint8_t option);
/* A NUL follows the bytes. */
void negotiation_read(Telnet *telnet, uint8_t option, char *bytes, size_t size);

/* gmcp.c */
/* Follows Core.Supports.Set, .Add and .Remove. Ignores other and malformed messages. */
void gmcp_subscribe(Subscriptions *subscriptions, const char *package, const char *json);
bool gmcp_covers(const Subscriptions *subscriptions, const char *package);
void gmcp_free(Subscriptions *subscriptions);

/* mudlet.c */
void mudlet_route(Net *net);
/* Each sends nothing if the web port's address is not known. */
void mudlet_offer_package(Connection *connection);
void mudlet_offer_sounds(Connection *connection);

/* terminal.c */
extern const Client terminal_client;
/* Adds the prompt, if it is due. Call before each write. */
void terminal_show_prompt(Telnet *telnet);
/* The client has said whether it takes EOR. */
void terminal_mark_bare_prompt(Telnet *telnet);

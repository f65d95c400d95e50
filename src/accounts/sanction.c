#include "sanction.h"

#include "accounts/deadline.h"
#include "base/text.h"
#include "game/tell.h"

#include <arpa/inet.h>

static bool is_in_force(const Game *game, Value sanction)
{
    Value until = table_get(sanction, "until");
    return sanction.type == VALUE_TABLE &&
           (until.type == VALUE_NIL || !deadline_has_passed(game, until));
}

Value sanction_find(const Game *game, const Entity *holder, const char *name)
{
    Value sanction = entity_get(holder, name);
    return is_in_force(game, sanction) ? sanction : NIL;
}

void sanction_describe(Game *game, Buffer *out, const char *key, Value sanction)
{
    int64_t until = deadline_time(game, table_get(sanction, "until"));
    const char *reason = as_text(table_get(sanction, "reason"));
    char date[DATE_SIZE];
    text_date(date, until);
    const char *term = until ? tell_format(game, "sanction.until", ARGUMENTS({"date", date})) : "";
    messages_format(game->messages, out, key,
                    ARGUMENTS({"term", term}, {"reason", reason ? reason : ""}));
}

bool sanction_restricts(Session *session, Activity activity)
{
    Game *game = session->game;
    bool is_speech = activity == ACTIVITY_SPEAK;
    Value sanction =
        sanction_find(game, session->account, is_speech ? SANCTION_MUTE : SANCTION_FREEZE);
    if (sanction.type == VALUE_NIL)
        return false;
    buffer_truncate(&game->refusal, 0);
    sanction_describe(game, &game->refusal, is_speech ? "sanction.muted" : "sanction.frozen",
                      sanction);
    return true;
}

typedef struct {
    uint8_t bytes[sizeof(struct in6_addr)];
    int family;
    int64_t bits;
} Network;

static bool network_parse(const char *text, Network *network)
{
    const char *slash = strchrnul(text, '/');
    char *address = memory_printf("%.*s", (int)(slash - text), text);
    *network = (Network){.family = strchr(address, ':') ? AF_INET6 : AF_INET};
    bool is_address = inet_pton(network->family, address, network->bytes) == 1;
    free(address);

    /* One customer has a whole IPv6 /64. */
    int most = network->family == AF_INET ? 32 : 128;
    network->bits = network->family == AF_INET ? 32 : 64;
    return is_address && (!*slash || text_integer(slash + 1, &network->bits)) &&
           network->bits > 0 && network->bits <= most;
}

bool network_is_valid(const char *network)
{
    return network_parse(network, &(Network){0});
}

bool network_contains(const char *network, const char *address)
{
    Network outer, inner;
    if (!network_parse(network, &outer) || !network_parse(address, &inner) ||
        outer.family != inner.family)
        return false;
    size_t whole = outer.bits / 8;
    int rest = (int)(outer.bits % 8);
    return !memcmp(outer.bytes, inner.bytes, whole) &&
           (!rest || !((outer.bytes[whole] ^ inner.bytes[whole]) >> (8 - rest)));
}

Value sanction_of_address(const Game *game, const char *address)
{
    const Entity *bans = world_find_key(game->world, KIND_RECORD, ADDRESS_BANS);
    EACH (ban, *as_table(bans ? bans->own : NIL))
        if (is_in_force(game, ban->value) && network_contains(as_text(ban->key), address))
            return ban->value;
    return NIL;
}

bool sanction_turns_away(Session *session, Value ban)
{
    if (ban.type == VALUE_NIL)
        return false;
    Buffer farewell = {0};
    sanction_describe(session->game, &farewell, "login.banned", ban);
    session_end(session, buffer_text(&farewell));
    buffer_free(&farewell);
    return true;
}

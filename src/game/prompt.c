#include "prompt.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/hooks.h"
#include "game/session.h"

#include <ctype.h>

enum { MAX_VALUES = 32, MAX_VALUE_NAME = 40 };

/* Hit points are always there, because the default prompt shows them. */
static const char *attribute_for(Value offer, const char *name)
{
    bool is_own = offer.type == VALUE_NIL && (!strcmp(name, "hp") || !strcmp(name, "max_hp"));
    return is_own ? name : as_text(table_get(offer, "attribute"));
}

Value offered_value(Game *game, Entity *who, const char *name)
{
    Value offer = table_get(game->hooks.offers, name);
    const char *attribute = attribute_for(offer, name);
    if (attribute || offer.type == VALUE_NIL)
        return attribute ? value_retain(entity_get(who, attribute)) : NIL;
    if (who->session)
        who->session->prompt_is_computed = true;
    char *hook = memory_printf(HOOK_VALUE_PREFIX "%s", name);
    Value value = hook_ask(game, hook, (Value[]){entity_value(who)}, 1);
    free(hook);
    return value;
}

static void add_value(Buffer *out, Value value)
{
    if (value.type == VALUE_INTEGER)
        buffer_add_text(out, DECIMAL(value.integer));
    else if (as_text(value))
        buffer_add_text(out, as_text(value));
    else if (is_true(value))
        value_print(out, value);
}

/* A placeholder that nothing offers stays as it is. */
static void fill(Game *game, Buffer *out, Entity *who, const char *pattern)
{
    const char *at = pattern;
    for (size_t length, count = 0;
         count < MAX_VALUES && (length = messages_next_placeholder(&at));) {
        char name[MAX_VALUE_NAME + 1] = {0};
        memcpy(name, at, length < MAX_VALUE_NAME ? length : MAX_VALUE_NAME);
        *name = (char)tolower(*name);
        Value value = offered_value(game, who, name);
        if (value.type == VALUE_NIL && !is_true(table_get(game->hooks.offers, name)))
            continue;
        buffer_add(out, pattern, at - 1 - pattern);
        size_t start = out->length;
        add_value(out, value);
        if (*at != *name)
            styled_capitalise(out, start);
        value_release(value);
        pattern = at + length + 1;
        count++;
    }
    buffer_add_text(out, pattern);
}

static const char *pattern_for(const Session *session)
{
    const Messages *messages = session->game->messages;
    const char *pattern = as_text(entity_get(session->account, "prompt"));
    if (pattern || *(pattern = messages_find(messages, "prompt.default")))
        return pattern;
    /* A browser has a gauge for them. */
    bool has_hit_points = !session->game->host.is_browser(session->connection) &&
                          entity_get(session->character, "hp").type == VALUE_INTEGER &&
                          as_integer(entity_get(session->character, "max_hp"));
    if (has_hit_points && as_integer(entity_get(session->character, "max_mp")) &&
        *(pattern = messages_find(messages, "prompt.mana")))
        return pattern;
    return messages_find(messages, has_hit_points ? "prompt.hurt" : "prompt.plain");
}

const char *prompt_format(Session *session)
{
    Game *game = session->game;
    /* Scripts may use the scratch line meanwhile. */
    Buffer line = game->line;
    game->line = (Buffer){0};
    buffer_truncate(&line, 0);
    bool is_hooked = session->prompt_is_computed = hook_exists(game, HOOK_PROMPT);
    fill(game, &line, session->character, pattern_for(session));
    if (is_hooked) {
        Value arguments[] = {entity_value(session->character), value_text(buffer_text(&line))};
        Value answer = hook_ask(game, HOOK_PROMPT, arguments, COUNT(arguments));
        if (as_text(answer)) {
            buffer_truncate(&line, 0);
            buffer_add_text(&line, as_text(answer));
        }
        value_release(answer);
        value_release(arguments[1]);
    }
    buffer_free(&game->line);
    game->line = line;
    return buffer_text(&game->line);
}

static bool may_show(const Game *game, const Session *session, const char *attribute)
{
    return session->prompt_is_computed ||
           (attribute && (attribute_for(NIL, attribute) ||
                          is_true(table_get(game->hooks.offered_attributes, attribute))));
}

void prompt_revise_all(Game *game)
{
    /* Picked first, because a script that works out a value may add to the log. */
    SessionList stale = {0};
    EACH (change, game->world->changes) {
        Session *session = change->entity->session;
        if (session && !session->prompt_is_stale && !session->answer &&
            !session_is_paused(session) && may_show(game, session, as_text(change->key))) {
            session->prompt_is_stale = true;
            ARRAY_PUSH(stale) = session;
        }
    }
    EACH (session, stale) {
        (*session)->prompt_is_stale = false;
        game->host.revise_prompt((*session)->connection, prompt_format(*session));
    }
    ARRAY_FREE(stale);
}

#include "tell.h"

#include "base/text.h"
#include "game/logic.h"
#include "game/task.h"

void tell_session_text(Session *session, const char *styled)
{
    if (*styled)
        task_send(session->game, &session, 1, styled, NULL);
}

const char *tell_format(Game *game, const char *key, const Argument *arguments)
{
    buffer_truncate(&game->line, 0);
    messages_format(game->messages, &game->line, key, arguments);
    return buffer_text(&game->line);
}

void tell_session(Session *session, const char *key, const Argument *arguments)
{
    tell_session_text(session, tell_format(session->game, key, arguments));
}

void tell(Game *game, const Entity *who, const char *key, const Argument *arguments)
{
    (void)game;
    if (who && who->session)
        tell_session(who->session, key, arguments);
}

void tell_text(Game *game, const Entity *who, const char *styled)
{
    if (who && who->session)
        task_send(game, &who->session, 1, styled, NULL);
}

static void invite(Game *game, const Audience *audience, const Entity *character)
{
    if (character->session && character != audience->except[0] && character != audience->except[1])
        ARRAY_PUSH(game->audience) = character->session;
}

static void invite_online(Game *game, const Audience *audience)
{
    bool is_chat = audience->channel && !strcmp(audience->channel, "chat");
    EACH (session, game->online)
        if ((!is_chat || (*session)->hears_chat) &&
            (!audience->region ||
             entity_region(game->world, (*session)->character) == audience->region))
            invite(game, audience, (*session)->character);
}

static void drop_the_deaf(Game *game, const Audience *audience)
{
    /* A logic that is asked may speak, and so needs an audience of its own. */
    SessionList all = game->audience;
    game->audience = (SessionList){0};
    Event condition = {CAN_HEAR, .character = audience->speaker, .content = audience->channel};
    uint32_t kept = 0;
    EACH (session, all) {
        condition.who = (*session)->character;
        if (logic_ask(game, condition.who, &condition))
            all.items[kept++] = *session;
    }
    all.count = kept;
    ARRAY_FREE(game->audience);
    game->audience = all;
}

/* Fills game->audience, and returns whether anyone is in it. */
static bool gather(Game *game, const Audience *audience)
{
    game->audience.count = 0;
    if (audience->room) {
        EACH (character, *entity_characters(audience->room))
            invite(game, audience, *character);
    } else if (audience->only) {
        for (size_t i = 0; i < audience->count; i++)
            invite(game, audience, audience->only[i]);
    } else {
        invite_online(game, audience);
    }
    if (audience->speaker && logic_online_handles(game, CAN_HEAR, NULL))
        drop_the_deaf(game, audience);
    return game->audience.count;
}

static void send_to_gathered(Game *game, const Audience *audience, const char *styled)
{
    Voice voice = {audience->channel, audience->channel ? entity_name(audience->speaker) : NULL};
    task_attribute(game, audience->speaker);
    if (*styled)
        task_send(game, game->audience.items, game->audience.count, styled,
                  audience->channel ? &voice : NULL);
}

void tell_audience(Game *game, Audience audience, const char *key, const Argument *arguments)
{
    if (gather(game, &audience))
        send_to_gathered(game, &audience, tell_format(game, key, arguments));
}

void tell_audience_text(Game *game, Audience audience, const char *styled)
{
    if (gather(game, &audience))
        send_to_gathered(game, &audience, styled);
}

void tell_refusal(Game *game, Entity *who)
{
    if (!who || game->task.has_failed || !game->refusal.length)
        return;
    char *reason = memory_string(game->refusal.data); /* a logic may refuse something else */
    tell_text(game, who, reason);
    logic_tell(game, who, &(Event){ON_ERROR, .who = who, .message = reason});
    game_refuse_text(game, reason);
    free(reason);
}

void tell_quantity(Game *game, Buffer *out, const Entity *item, int64_t quantity)
{
    if (quantity == 1) {
        buffer_add_text(out, entity_name(item));
        return;
    }
    const char *plural = as_text(entity_field(item, FIELD_PLURAL));
    messages_format(
        game->messages, out, plural ? "quantity.plural" : "quantity.times",
        ARGUMENTS({"count", DECIMAL(quantity)}, {"name", plural ? plural : entity_name(item)}));
}

void tell_join(const Game *game, Buffer *list, const char *styled)
{
    if (list->length)
        messages_format(game->messages, list, "list.and", NULL);
    buffer_add_text(list, styled);
}

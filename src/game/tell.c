/* tell.c - gathers who is to read a message, formats it once, and puts it in the outbox.
 *
 * game->audience and game->line are scratch, which any logic may overwrite by speaking. So whatever
 * asks a logic here first takes them aside. A message with mentions (see sight.h) is filled in for
 * each reader, and readers who get the same text share one letter.
 */
#include "tell.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/english.h"
#include "game/logic.h"
#include "game/naming.h"
#include "game/session.h"
#include "game/sight.h"
#include "game/task.h"

/* Readers for whom a text comes out the same. */
typedef struct {
    Buffer text, talker;
    SessionList readers;
} Version;

/* Only the latest few are compared, so that a text which differs for everyone costs no more. */
enum { COMPARED_VERSIONS = 4 };

static bool is_same_version(const Version *a, const Version *b)
{
    return !strcmp(buffer_text(&a->text), buffer_text(&b->text)) &&
           !strcmp(buffer_text(&a->talker), buffer_text(&b->talker));
}

static void version_free(Version *version)
{
    buffer_free(&version->text);
    buffer_free(&version->talker);
    ARRAY_FREE(version->readers);
}

/* Sends each reader their own names for what the text and the talker mention. Events tell between
 * looking and acting, so whatever the logics that are asked may change is undone. */
static void send_versions(Game *game, Session *const *sessions, size_t count, const char *styled,
                          const Voice *voice)
{
    /* A logic that is asked may speak, and use the scratch that these are in. */
    Version source = {0};
    buffer_add_text(&source.text, styled);
    buffer_add_text(&source.talker, voice ? voice->talker : "");
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(source.readers) = sessions[i];

    ARRAY(Version) versions = {0};
    Version own = {0};
    /* A tell needs no eyes from another room, so it needs none from this one. */
    bool is_tell = voice && !strcmp(voice->channel, "tell");
    Mark before = task_mark(game);
    EACH (reader, source.readers) {
        Version *same = NULL;
        Viewer viewer = {(*reader)->character, is_tell ? SIGHT_CLEAR : SIGHT_UNASKED};
        sight_resolve(game, &own.text, &viewer, source.text.data);
        sight_resolve(game, &own.talker, &viewer, source.talker.data);
        for (uint32_t i = 1; !same && i <= COMPARED_VERSIONS && i <= versions.count; i++)
            if (is_same_version(&own, &versions.items[versions.count - i]))
                same = &versions.items[versions.count - i];
        if (!same) {
            *(same = &ARRAY_PUSH(versions)) = own;
            own = (Version){0};
        }
        buffer_truncate(&own.text, 0);
        buffer_truncate(&own.talker, 0);
        ARRAY_PUSH(same->readers) = *reader;
    }
    task_rewind(game, before);
    version_free(&own);
    Buffer unmasked = {0};
    styled_drop_mentions(&unmasked, source.text.data);
    EACH (version, versions) {
        task_send(game, version->readers.items, version->readers.count, version->text.data,
                  voice ? &(Voice){voice->channel, version->talker.data, unmasked.data} : NULL);
        version_free(version);
    }
    ARRAY_FREE(versions);
    version_free(&source);
    buffer_free(&unmasked);
}

static void send(Game *game, Session *const *sessions, size_t count, const char *styled,
                 const Voice *voice)
{
    if (sight_has_mentions(game, styled) || (voice && sight_has_mentions(game, voice->talker)))
        send_versions(game, sessions, count, styled, voice);
    else
        task_send(game, sessions, count, styled, voice);
}

void tell_question(Session *session, uint32_t stamp, const char *styled)
{
    Buffer stamped = {0};
    if (stamp && session_can_click(session)) {
        styled_add_stamp(&stamped, stamp);
        buffer_add_text(&stamped, styled);
    }
    if (*styled)
        send(session->game, &session, 1, stamped.data ? stamped.data : styled, NULL);
    buffer_free(&stamped);
}

void tell_session_text(Session *session, const char *styled)
{
    tell_question(session, session->character ? 0 : session->stamp, styled);
}

const char *tell_format(Game *game, const char *key, const Argument *arguments)
{
    buffer_truncate(&game->line, 0);
    sight_format(game, &game->line, key, arguments);
    return buffer_text(&game->line);
}

void tell_session(Session *session, const char *key, const Argument *arguments)
{
    tell_session_text(session, tell_format(session->game, key, arguments));
}

Session *tell_hearer(const Game *game, const Entity *who)
{
    if (who->session)
        return who->session;
    EACH (stand_in, game->stand_ins)
        if ((*stand_in)->character == who)
            return *stand_in;
    return NULL;
}

void tell(Game *game, const Entity *who, const char *key, const Argument *arguments)
{
    Session *hearer = who ? tell_hearer(game, who) : NULL;
    if (hearer)
        tell_session(hearer, key, arguments);
}

void tell_text(Game *game, const Entity *who, const char *styled)
{
    Session *hearer = who ? tell_hearer(game, who) : NULL;
    if (hearer)
        send(game, &hearer, 1, styled, NULL);
}

static void invite(Game *game, const Audience *audience, const Entity *character)
{
    Session *hearer = tell_hearer(game, character);
    if (hearer && character != audience->except[0] && character != audience->except[1])
        ARRAY_PUSH(game->audience) = hearer;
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

/* Asks the condition for each listener, of `asked` or else of the listener. */
static void drop_refused(Game *game, Event condition, Entity *asked)
{
    /* A logic that is asked may speak, and so needs an audience of its own. */
    SessionList all = game->audience;
    game->audience = (SessionList){0};
    uint32_t kept = 0;
    EACH (session, all) {
        condition.who = (*session)->character;
        if (logic_ask(game, asked ? asked : condition.who, &condition))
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
        drop_refused(
            game, (Event){CAN_HEAR, .character = audience->speaker, .content = audience->channel},
            NULL);
    if (audience->mover && logic_handles(game, audience->mover, CAN_NOTICE, NULL)) {
        Mark before = task_mark(game); /* as in send_versions */
        drop_refused(game, (Event){CAN_NOTICE, .entity = audience->mover}, audience->mover);
        task_rewind(game, before);
    }
    return game->audience.count;
}

static void send_to_gathered(Game *game, const Audience *audience, const char *styled)
{
    task_attribute(game, audience->speaker);
    if (!*styled)
        return;
    Buffer *talker = &game->sight.talker;
    buffer_truncate(talker, 0);
    if (audience->channel)
        sight_mention(game, talker, (Referent){audience->speaker, 1});
    /* What an NPC acts out is scenery, and would crowd the talk out of a chat pane. */
    bool is_scenery = audience->channel && !strcmp(audience->channel, "emote") &&
                      audience->speaker && !entity_is_player(audience->speaker);
    Voice voice = {is_scenery ? "" : audience->channel, buffer_text(talker)};
    send(game, game->audience.items, game->audience.count, styled, voice.channel ? &voice : NULL);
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
    Buffer guess = {0};
    const char *plural = naming_plural(item);
    if (!plural && is_true(entity_field(item, FIELD_STACKABLE)) &&
        english_plural(&guess, entity_name(item)))
        plural = guess.data;
    messages_format(
        game->messages, out, plural ? "quantity.plural" : "quantity.times",
        ARGUMENTS({"count", DECIMAL(quantity)}, {"name", plural ? plural : entity_name(item)}));
    buffer_free(&guess);
}

void tell_join(const Game *game, Buffer *list, const char *styled)
{
    if (list->length)
        messages_format(game->messages, list, "list.and", NULL);
    buffer_add_text(list, styled);
}

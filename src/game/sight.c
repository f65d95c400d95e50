#include "sight.h"

#include "base/json_writer.h"
#include "base/text.h"
#include "game/logic.h"
#include "game/tell.h"
#include "world/json.h"

#include <strings.h>

static bool sees_around(Game *game, Entity *who)
{
    if (!game->task.is_running)
        return true;
    Entity *room = who->place, *region = entity_region(game->world, room);
    Entity *const parties[] = {room, region, who};
    for (size_t i = 0; i < COUNT(parties); i++)
        if (parties[i] && logic_handles(game, parties[i], CAN_SEE_AROUND, NULL) &&
            !logic_ask(game, parties[i],
                       &(Event){CAN_SEE_AROUND, .who = who, .room = room, .region = region}))
            return false;
    return true;
}

/* What one carries, and the ways out, can be found by touch. */
static bool takes_eyes(const Entity *who, const Entity *thing)
{
    return who->place && thing != who->place && entity_kind(thing) != KIND_PORTAL &&
           entity_room(thing) == who->place && !entity_is_within(thing, who);
}

bool viewer_sees(Game *game, Viewer *viewer, Entity *thing)
{
    Entity *who = viewer->who;
    if (thing == who)
        return true;
    if (entity_is_dormant(thing) && !entity_is_within(thing, who)) /* so that none seems stolen */
        return false;
    if (viewer->sight != SIGHT_CLEAR && takes_eyes(who, thing)) {
        if (viewer->sight == SIGHT_UNASKED)
            viewer->sight = sees_around(game, who) ? SIGHT_CLEAR : SIGHT_BLIND;
        if (viewer->sight == SIGHT_BLIND)
            return false;
    }
    return !logic_handles(game, thing, CAN_SEE, NULL) ||
           logic_ask(game, thing, &(Event){CAN_SEE, .who = who, .entity = thing});
}

static bool can_be_renamed(const Entity *thing)
{
    return entity_kind(thing) == KIND_CHARACTER || entity_kind(thing) == KIND_ITEM;
}

static const char *keep_alias(Game *game, const char *styled)
{
    Sight *sight = &game->sight;
    if (sight->aliased_in != game->task.number) {
        value_release(sight->aliases);
        sight->aliases = NIL;
        sight->aliased_in = game->task.number;
    }
    Buffer bare = {0};
    styled_drop_mentions(&bare, styled);
    Value alias = value_text(buffer_text(&bare));
    buffer_free(&bare);
    table_push(&sight->aliases, alias);
    return as_text(alias);
}

const char *sight_alias(Game *game, Entity *who, Entity *thing)
{
    if (!(logic_handles(game, who, ON_NAME_FOR, NULL) ||
          logic_handles(game, thing, ON_NAME_FOR, NULL)) ||
        thing == who || !can_be_renamed(thing) || !game->task.is_running || game->sight.is_asking)
        return NULL;
    Buffer answer = {0};
    Event question = {ON_NAME_FOR, .who = who, .entity = thing, .answer = &answer};
    game->sight.is_asking = true;
    if (!logic_offer(game, who, &question))
        logic_offer(game, thing, &question);
    game->sight.is_asking = false;
    const char *alias = answer.length ? keep_alias(game, answer.data) : NULL;
    buffer_free(&answer);
    return alias && strcmp(alias, entity_name(thing)) != 0 ? alias : NULL;
}

/* Counts from 0. Its length is 0 if there are too few words. */
static const char *nth_word(const char *words, int n, size_t *length)
{
    for (words = text_skip(words); n && *words; n--)
        words = text_skip(strchrnul(words, ' '));
    *length = strcspn(words, " ");
    return words;
}

/* `choice` is a set's name, such as "she", or its five words. */
static void add_pronoun(Game *game, Buffer *out, const Entity *thing, const char *choice,
                        NameForm form)
{
    size_t length;
    char *key = memory_printf("pronouns.%s", choice ? choice : "");
    const char *words = messages_find(game->messages, key);
    free(key);
    if (!words && choice && *nth_word(choice, NAME_THEMSELF - NAME_THEY, &length))
        words = choice;
    if (!words)
        words = messages_find(game->messages, entity_kind(thing) == KIND_CHARACTER ? "pronouns.they"
                                                                                   : "pronouns.it");
    const char *word = nth_word(words, (int)form - NAME_THEY, &length);
    buffer_add(out, word, length);
}

static bool is_article(const Game *game, const char *word, size_t length)
{
    Buffer folded = {0};
    if (*word & 0x80) {
        text_fold(&folded, word, length);
        word = buffer_text(&folded);
        length = folded.length;
    }
    size_t known;
    const char *at = nth_word(messages_find(game->messages, "grammar.articles"), 0, &known);
    while (known && (known != length || strncasecmp(at, word, length) != 0))
        at = nth_word(at, 1, &known);
    buffer_free(&folded);
    return known;
}

/* "the rat" for "a rat". A name with no article stays as it is. */
static void add_definite(Game *game, Buffer *out, const char *name)
{
    size_t length = strcspn(name, " ");
    if (name[length] && name[length + 1] && is_article(game, name, length))
        messages_format(game->messages, out, "grammar.definite",
                        ARGUMENTS({"name", name + length + 1}));
    else
        buffer_add_text(out, name);
}

/* With an alias, nothing that is the thing's own shows through. */
static void add_name(Game *game, Buffer *out, Referent subject, const char *alias)
{
    const Entity *thing = subject.entity;
    if (subject.form >= NAME_THEY) {
        add_pronoun(game, out, thing, alias ? NULL : as_text(entity_get(thing, "pronouns")),
                    subject.form);
    } else if (subject.quantity != 1 && alias) {
        messages_format(game->messages, out, "quantity.times",
                        ARGUMENTS({"count", DECIMAL(subject.quantity)}, {"name", alias}));
    } else if (subject.quantity != 1) {
        tell_quantity(game, out, thing, subject.quantity);
    } else if (subject.form == NAME_THE) {
        add_definite(game, out, alias ? alias : entity_name(thing));
    } else {
        buffer_add_text(out, alias ? alias : entity_name(thing));
    }
}

static const char *unseen(const Game *game, Kind kind)
{
    return messages_find(game->messages,
                         kind == KIND_CHARACTER ? "unseen.character" : "unseen.item");
}

static void add_name_for(Game *game, Buffer *out, Viewer *viewer, Referent subject)
{
    Entity *thing = subject.entity;
    const char *alias = NULL;
    if (viewer->who && can_be_renamed(thing) && game->task.is_running && !game->sight.is_asking) {
        /* A condition that refuses here refuses no command, and what it says names all truly. */
        Buffer refusal = game->refusal;
        game->refusal = (Buffer){0};
        game->sight.is_asking = true;
        bool is_seen = viewer_sees(game, viewer, thing);
        game->sight.is_asking = false;
        if (!is_seen)
            subject.quantity = 1;
        alias = is_seen ? sight_alias(game, viewer->who, thing) : unseen(game, entity_kind(thing));
        buffer_free(&game->refusal);
        game->refusal = refusal;
    }
    add_name(game, out, subject, alias);
}

void sight_add_name(Game *game, Buffer *out, Entity *who, Referent subject)
{
    if (subject.entity)
        add_name_for(game, out, &(Viewer){who}, subject);
}

void sight_add_held(Game *game, Buffer *out, Entity *who, Referent subject)
{
    add_name_for(game, out, &(Viewer){who, SIGHT_CLEAR}, subject);
}

/* Only those in the same room need eyes. */
static bool some_may_be_blind(Game *game, Entity *room)
{
    Entity *region = entity_region(game->world, room);
    Event question = {CAN_SEE_AROUND, .room = room, .region = region};
    if (logic_heeds(game, room, &question) || (region && logic_heeds(game, region, &question)))
        return true;
    if (logic_online_handles(game, CAN_SEE_AROUND, NULL))
        EACH (character, *entity_characters(room))
            if (logic_handles(game, *character, CAN_SEE_AROUND, NULL))
                return true;
    return false;
}

static bool readers_may_differ(Game *game, Entity *thing)
{
    if (!can_be_renamed(thing))
        return false;
    Entity *room = entity_room(thing);
    return logic_handles(game, thing, CAN_SEE, NULL) ||
           logic_handles(game, thing, ON_NAME_FOR, NULL) ||
           logic_online_handles(game, ON_NAME_FOR, NULL) || (room && some_may_be_blind(game, room));
}

void sight_mention(Game *game, Buffer *out, Referent subject)
{
    if (!subject.entity)
        return;
    if (!game->task.is_running || !readers_may_differ(game, subject.entity)) {
        add_name(game, out, subject, NULL);
        return;
    }
    if (game->sight.reader) {
        sight_add_name(game, out, game->sight.reader, subject);
        return;
    }
    game->sight.mentioned_in = game->task.number;
    styled_open_mention(out,
                        (NameMark){subject.entity->id, (uint32_t)subject.quantity, subject.form});
    add_name(game, out, subject, NULL);
    styled_close_mention(out);
}

static void mention(void *game, Buffer *out, Referent subject)
{
    sight_mention(game, out, subject);
}

void sight_fill(Game *game, Buffer *out, const char *styled, const Argument *arguments)
{
    messages_fill_naming(out, styled, arguments, mention, game);
}

void sight_format(Game *game, Buffer *out, const char *key, const Argument *arguments)
{
    const char *text = messages_find(game->messages, key);
    sight_fill(game, out, text ? text : key, text ? arguments : NULL);
}

void sight_resolve(Game *game, Buffer *out, Viewer *viewer, const char *styled)
{
    Entity *who = viewer->who;
    for (NameMark found; styled_next_mention(out, &styled, &found);) {
        Entity *thing = world_find(game->world, found.id);
        size_t start = out->length;
        if (entity_exists(thing))
            add_name_for(game, out, viewer, (Referent){thing, found.quantity, found.form});
        else if (who && found.form < NAME_THEY && !sees_around(game, who))
            buffer_add_text(out, unseen(game, id_kind(found.id)));
        else
            buffer_add(out, found.text, found.length);
        if (found.is_capital)
            styled_capitalise(out, start);
    }
}

typedef struct {
    Game *game;
    Entity *who;
} JsonReader;

static void put_name(Buffer *out, EntityId id, const void *context)
{
    const JsonReader *reader = context;
    Buffer name = {0};
    sight_add_name(reader->game, &name, reader->who,
                   (Referent){world_find(reader->game->world, id), 1});
    json_put_plain(out, buffer_text(&name));
    buffer_free(&name);
}

void sight_add_json(Game *game, Buffer *out, Entity *who, Value value)
{
    value_put_json(out, value, &(JsonForm){json_put_plain, put_name, &(JsonReader){game, who}, 17});
}

void sight_add_gmcp(Game *game, Buffer *out, Entity *who, Value value)
{
    if (value.type == VALUE_TABLE && !value.table->count)
        buffer_add_text(out, "{}");
    else
        sight_add_json(game, out, who, value);
}

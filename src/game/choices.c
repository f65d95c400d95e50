#include "choices.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/tell.h"

static EntityId offer_id(const Entity *who)
{
    return id_from_owner(KIND_SCRATCH, who->id, "choices");
}

static Entity *offer_from(const Game *game, const Entity *who, EntityId source)
{
    Entity *offer = world_find(game->world, offer_id(who));
    return as_entity(entity_get(offer, "source")) == source ? offer : NULL;
}

void choices_add(const Game *game, Buffer *out, Value *list, const char *styled, Value meaning)
{
    buffer_add_byte(out, '\n');
    if (meaning.type == VALUE_NIL) {
        messages_format(game->messages, out, "choices.disabled", ARGUMENTS({"text", styled}));
        return;
    }
    table_push(list, meaning);
    messages_format(game->messages, out, "choices.numbered",
                    ARGUMENTS({"number", DECIMAL(as_table(*list)->count)}, {"text", styled}));
}

/* The clock goes in, since a link can outlast a restart. */
uint32_t choices_new_stamp(Game *game)
{
    uint64_t hash = text_hash(DECIMAL(game->world->clock)) + ++game->stamps_made;
    return FIRST_STAMP + 1 + hash % ((1U << 4 * STAMP_DIGITS) - FIRST_STAMP - 1);
}

uint32_t choices_stamp(const Game *game, const Entity *who)
{
    return (uint32_t)as_integer(entity_get(world_find(game->world, offer_id(who)), "stamp"));
}

void choices_tell(Game *game, const Entity *who, const char *styled)
{
    if (who->session)
        tell_question(who->session, choices_stamp(game, who), styled);
}

void choices_offer(Game *game, const Entity *who, EntityId source, Value list)
{
    Entity *offer = world_obtain(game->world, offer_id(who));
    if (!choices_are_from(game, who, source) || !value_equal(entity_get(offer, "list"), list))
        entity_set(game->world, offer, "stamp", value_integer(choices_new_stamp(game)));
    entity_set(game->world, offer, "source", value_entity(source));
    entity_set(game->world, offer, "list", list);
}

void choices_withdraw(Game *game, const Entity *who, EntityId source)
{
    Entity *offer = offer_from(game, who, source);
    if (offer)
        entity_destroy(game->world, offer);
}

bool choices_take(Game *game, const Entity *who, EntityId source, const char *line, Value *meaning)
{
    line = text_skip(line);
    const char *rest = line + strspn(line, "0123456789");
    if (rest == line || *text_skip(rest + (*rest == ')' || *rest == '.')))
        return false;
    const Entity *offer = offer_from(game, who, source);
    if (!offer)
        return false;
    *meaning = table_at(entity_get(offer, "list"), strtoll(line, NULL, 10));
    if (meaning->type == VALUE_NIL)
        tell(game, who, "choices.unknown", NULL);
    return true;
}

bool choices_are_from(const Game *game, const Entity *who, EntityId source)
{
    return offer_from(game, who, source) != NULL;
}

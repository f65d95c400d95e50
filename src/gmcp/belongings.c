#include "belongings.h"

#include "base/json_writer.h"
#include "game/handover.h"
#include "game/logic.h"
#include "game/match.h"
#include "game/naming.h"
#include "game/sight.h"
#include "game/view.h"

#include <strings.h>

static const char PACKAGE[] = "Char.Items.List";

enum { MAX_LISTED = 200 };

typedef struct {
    Game *game;
    Map askers; /* sessions, by number. With none, a turn costs nothing here. */
} Belongings;

static bool has_asked(const Belongings *belongings, const Session *session)
{
    return session && session->character && map_get(&belongings->askers, session->number) &&
           session_wants(session, PACKAGE);
}

static void add_item(Buffer *json, Game *game, Entity *who, Entity *item)
{
    Buffer name = {0};
    sight_add_name(game, &name, who, (Referent){item, entity_quantity(item)});
    json_put_element(json);
    buffer_add_byte(json, '{');
    json_put_plain_member(json, "id", naming_reference((char[REFERENCE_SIZE]){0}, item));
    json_put_plain_member(json, "name", buffer_text(&name));
    buffer_add_byte(json, '}');
    buffer_free(&name);
}

/* Within a task. `holder` is the character or its room, or NULL for a room that cannot be seen. */
static void send_list(Game *game, Session *session, Entity *holder)
{
    Entity *who = session->character;
    Buffer json = {0};
    buffer_printf(&json, "{\"location\":\"%s\",\"items\":[", holder == who ? "inv" : "room");
    /* CanSee may change the list, so it is fetched afresh at each step. */
    for (uint32_t i = 0; holder && i < MAX_LISTED && i < entity_items(holder)->count; i++) {
        Entity *item = entity_items(holder)->items[i];
        if (can_see(game, who, item))
            add_item(&json, game, who, item);
    }
    buffer_add_text(&json, "]}");
    session_send_data(session, PACKAGE, json.data);
    buffer_free(&json);
}

static void send_again(const Belongings *belongings, Session *session, Entity *holder)
{
    Game *game = belongings->game;
    if (!has_asked(belongings, session) || !session->character->place)
        return;
    Entity *who = session->character;
    task_begin(game, who);
    send_list(game, session, holder == who || view_is_possible(game, who) ? holder : NULL);
    task_end(game);
}

static void room_shown(void *context, Session *session)
{
    const Belongings *belongings = context;
    if (has_asked(belongings, session))
        send_list(belongings->game, session, session->character->place);
}

static void room_hidden(void *context, Session *session)
{
    const Belongings *belongings = context;
    if (has_asked(belongings, session))
        send_list(belongings->game, session, NULL);
}

static void entered(void *belongings, Session *session)
{
    send_again(belongings, session, session->character);
}

static void take_data(void *context, Session *session, const char *package, const char *json)
{
    (void)json;
    Belongings *belongings = context;
    bool is_carried = !strcasecmp(package, "Char.Items.Inv");
    bool is_here = !strcasecmp(package, "Char.Items.Room");
    bool is_both =
        !strcasecmp(package, "Core.Supports.Set") || !strcasecmp(package, "Core.Supports.Add");
    if (!(is_carried || is_here || is_both) || !session_wants(session, PACKAGE))
        return;
    map_put(&belongings->askers, session->number, session);
    if (is_carried || is_both)
        send_again(belongings, session, session->character);
    if ((is_here || is_both) && session->character)
        send_again(belongings, session, session->character->place);
}

static void note(Map *holders, Entity *holder)
{
    if (holder)
        map_put(holders, holder->id, holder);
}

static void send_changes(void *context)
{
    const Belongings *belongings = context;
    if (!belongings->askers.used)
        return;
    World *world = belongings->game->world;
    Map holders = {0};
    EACH (change, world->changes) {
        int64_t field = as_integer(change->key);
        if (entity_kind(change->entity) != KIND_ITEM ||
            (field != FIELD_PLACE && field != FIELD_QUANTITY && field != FIELD_NAME))
            continue;
        note(&holders, change->entity->place);
        if (change->old.type == VALUE_ENTITY)
            note(&holders, world_find(world, change->old.entity));
    }
    EACH (slot, holders) {
        Entity *holder = slot->value;
        if (!slot->key)
            continue;
        send_again(belongings, holder->session, holder);
        bool is_room = entity_kind(holder) == KIND_ROOM;
        for (uint32_t i = 0; is_room && i < entity_characters(holder)->count; i++)
            send_again(belongings, entity_characters(holder)->items[i]->session, holder);
    }
    map_free(&holders);
}

static void closed(void *context, Session *session)
{
    map_remove(&((Belongings *)context)->askers, session->number);
}

static Value write_asker(void *context, Session *session)
{
    const Belongings *belongings = context;
    return session && map_get(&belongings->askers, session->number) ? value_boolean(true) : NIL;
}

static void read_asker(void *context, Session *session, Value has)
{
    if (session && is_true(has))
        map_put(&((Belongings *)context)->askers, session->number, session);
}

static void free_belongings(void *context)
{
    map_free(&((Belongings *)context)->askers);
    free(context);
}

void belongings_register(Game *game)
{
    Belongings *belongings = NEW(Belongings);
    belongings->game = game;
    game_extend(game, (Extension){belongings, .room_shown = room_shown, .room_hidden = room_hidden,
                                  .entered = entered, .data = take_data, .closed = closed,
                                  .turn_ends = send_changes, .free = free_belongings});
    handover_register(
        game, (HandoverPart){"belongings", belongings, .write = write_asker, .read = read_asker});
}

/* darkness.c - only the logics know what sight depends on. So a player is asked about at once when
 * something in their room changes, and everyone now and then, for causes such as nightfall. */
#include "darkness.h"

#include "game/logic.h"
#include "game/view.h"

static const char NAME[] = "darkness";

enum { ROUND_MS = 2000 };

typedef struct {
    Game *game;
    void (*show)(Game *game, Session *session);
    Map in_the_dark; /* sessions, by number */
    int64_t next_round;
    bool has_readers; /* until a client has been sent a room, a turn costs nothing here */
} Darkness;

void darkness_note(Game *game, Session *session, bool is_dark)
{
    Darkness *darkness = game_extension(game, NAME);
    darkness->has_readers = true;
    if (is_dark)
        map_put(&darkness->in_the_dark, session->number, session);
    else
        map_remove(&darkness->in_the_dark, session->number);
}

static bool can_be_dark(Game *game, Entity *room)
{
    Entity *region = entity_region(game->world, room);
    return logic_handles(game, room, CAN_LOOK, NULL) ||
           (region && logic_handles(game, region, CAN_LOOK, NULL));
}

static void check(Darkness *darkness, Entity *who)
{
    Game *game = darkness->game;
    Session *session = who->session;
    if (!session || !who->place)
        return;
    bool was_dark = map_get(&darkness->in_the_dark, session->number);
    if (!was_dark && !can_be_dark(game, who->place) && !logic_handles(game, who, CAN_LOOK, NULL))
        return;
    task_begin(game, who);
    Mark mark = task_mark(game);
    bool is_dark = !view_is_possible(game, who);
    task_rewind(game, mark);
    task_end(game);
    if (is_dark != was_dark && who->session)
        darkness->show(game, session);
}

static void note_player(Entity *who, Map *players)
{
    if (who->session && session_wants(who->session, "Room.Info"))
        map_put(players, who->id, who);
}

static void note_room(Game *game, Entity *room, Map *rooms, Map *players)
{
    if (!room || entity_kind(room) != KIND_ROOM || !can_be_dark(game, room) ||
        map_get(rooms, room->id))
        return;
    map_put(rooms, room->id, room);
    EACH (who, *entity_characters(room))
        note_player(*who, players);
}

static void follow_changes(void *context)
{
    Darkness *darkness = context;
    Game *game = darkness->game;
    if (!darkness->has_readers)
        return;
    Map players = {0}, rooms = {0};
    EACH (change, game->world->changes) {
        Entity *entity = change->entity, *room = entity_room(entity);
        if (!room || change->new.type == VALUE_INTEGER) /* numbers change all the time */
            continue;
        if (as_integer(change->key) != FIELD_PLACE)
            note_player(entity, &players);
        note_room(game, room, &rooms, &players);
        if (as_integer(change->key) == FIELD_PLACE && change->old.type == VALUE_ENTITY)
            note_room(game, world_find(game->world, change->old.entity), &rooms, &players);
    }
    if (game->world->clock >= darkness->next_round) {
        darkness->next_round = game->world->clock + ROUND_MS;
        EACH (session, game->online)
            note_player((*session)->character, &players);
    }
    EACH (slot, players)
        if (slot->key)
            check(darkness, slot->value);
    map_free(&players);
    map_free(&rooms);
}

static void forget(void *context, Session *session)
{
    map_remove(&((Darkness *)context)->in_the_dark, session->number);
}

static void free_darkness(void *context)
{
    map_free(&((Darkness *)context)->in_the_dark);
    free(context);
}

void darkness_register(Game *game, void (*show)(Game *game, Session *session))
{
    Darkness *darkness = NEW(Darkness);
    *darkness = (Darkness){game, show};
    game_extend(game, (Extension){darkness, .name = NAME, .closed = forget,
                                  .turn_ends = follow_changes, .free = free_darkness});
}

#include "gmcp.h"

#include "base/json_writer.h"
#include "base/text.h"
#include "game/account.h"
#include "game/logic.h"
#include "game/match.h"
#include "game/view.h"
#include "gmcp/belongings.h"
#include "gmcp/darkness.h"
#include "gmcp/steps.h"
#include "gmcp/survey.h"
#include "world/path.h"

#include <math.h>
#include <strings.h>

enum { MAX_EXITS = 100 };

static const struct {
    const char *attribute, *member;
} vitals[] = {{"hp", "hp"}, {"max_hp", "maxhp"}, {"mp", "mp"}, {"max_mp", "maxmp"},
              {"mv", "mv"}, {"max_mv", "maxmv"}, {"xp", "xp"}, {"max_xp", "maxxp"}};

static void add_text(Buffer *json, const char *name, const char *styled)
{
    json_put_plain_member(json, name, styled ? styled : "");
}

static void send_object(Session *session, const char *package, Buffer *json)
{
    buffer_add_byte(json, '}');
    session_send_data(session, package, json->data);
    buffer_free(json);
}

static Buffer start_object(void)
{
    Buffer json = {0};
    buffer_reserve(&json, 250);
    buffer_add_byte(&json, '{');
    return json;
}

/* Counted out when first wanted, and stored: 31 bits of hash would collide in a large world. */
static int room_number(World *world, Entity *room)
{
    int64_t number = as_integer(entity_field(room, FIELD_NUMBER));
    if (!number) {
        Entity *counter = entity_keyed(world, KIND_RECORD, "room numbers");
        number = as_integer(entity_get(counter, "last")) + 1;
        entity_set(world, counter, "last", value_integer(number));
        entity_set_field(world, room, FIELD_NUMBER, value_integer(number));
    }
    return (int)number;
}

/* The browser lays out its own map, and has no use for these. */
static void add_geography(Buffer *json, Game *game, Entity *room, const Entity *region)
{
    const char *terrain = as_text(entity_get(room, "terrain"));
    if (!terrain)
        terrain = as_text(entity_get(room, "sector"));
    if (!terrain && region)
        terrain = as_text(entity_get(region, "terrain"));
    if (terrain)
        add_text(json, "terrain", terrain);
    survey_add_coordinates(json, game, room);
}

static void send_unknown_room(void *context, Session *session)
{
    if (!session_wants(session, "Room.Info"))
        return;
    darkness_note(context, session, true);
    session_send_data(session, "Room.Info",
                      "{\"num\":-1,\"name\":\"\",\"area\":\"\",\"environment\":\"\","
                      "\"details\":[],\"exits\":{}}");
}

static void send_room(void *context, Session *session)
{
    Game *game = context;
    Entity *who = session->character, *room = who->place;
    if (!room || !session_wants(session, "Room.Info"))
        return;
    darkness_note(game, session, false);
    const Entity *region = entity_region(game->world, room);
    Buffer json = start_object(), doors = {0};
    json_put_name(&json, "num");
    json_put_integer(&json, room_number(game->world, room));
    add_text(&json, "name", entity_name(room));
    add_text(&json, "area", region ? entity_name(region) : NULL);
    add_text(&json, "environment", as_text(entity_get(room, "environment")));
    buffer_add_text(&json, ",\"details\":[],\"exits\":{");
    /* CanSee may change the list, so it is fetched afresh at each step. */
    for (uint32_t i = 0; i < MAX_EXITS && i < room_exits(game->world, room)->count; i++) {
        Exit exit = room_exits(game->world, room)->items[i];
        if (!notices_exit(game, who, exit) || !entity_exists(exit.to))
            continue;
        json_put_name(&json, direction_in_short(exit.direction));
        json_put_integer(&json, room_number(game->world, exit.to));
        const char *state = door_state(game, exit.portal);
        if (state && !doors.length)
            buffer_add_byte(&doors, '{');
        if (state)
            add_text(&doors, direction_in_short(exit.direction), state);
    }
    buffer_add_byte(&json, '}');
    if (doors.length)
        buffer_printf(&json, ",\"doors\":%s}", doors.data);
    buffer_free(&doors);
    if (!game->host.is_browser(session->connection))
        add_geography(&json, game, room, region);
    send_object(session, "Room.Info", &json);
}

static void send_vitals(Session *session)
{
    if (!session_wants(session, "Char.Vitals"))
        return;
    Buffer json = start_object();
    for (size_t i = 0; i < COUNT(vitals); i++) {
        Value value = entity_get(session->character, vitals[i].attribute);
        if (value.type == VALUE_INTEGER) {
            json_put_name(&json, vitals[i].member);
            json_put_integer(&json, value.integer);
        } else if (value.type == VALUE_NUMBER && isfinite(value.number)) {
            json_put_name(&json, vitals[i].member);
            json_put_number(&json, value.number, 15);
        }
    }
    send_object(session, "Char.Vitals", &json);
}

static bool is_vital(const char *attribute)
{
    for (size_t i = 0; attribute && i < COUNT(vitals); i++)
        if (!strcmp(attribute, vitals[i].attribute))
            return true;
    return false;
}

static void send_changed_vitals(void *context)
{
    const Game *game = context;
    Map told = {0};
    EACH (change, game->world->changes) {
        Session *session = change->entity->session;
        if (session && is_vital(as_text(change->key)) && session_wants(session, "Char.Vitals") &&
            !map_get(&told, session->number)) {
            map_put(&told, session->number, session);
            send_vitals(session);
        }
    }
    map_free(&told);
}

/* A template's edit is not in the change log. */
static void send_all_vitals(void *context)
{
    const Game *game = context;
    EACH (session, game->online)
        send_vitals(*session);
}

static void send_character(void *context, Session *session)
{
    (void)context;
    if (session_wants(session, "Char.Name")) {
        Buffer json = start_object();
        add_text(&json, "name", entity_name(session->character));
        send_object(session, "Char.Name", &json);
    }
    send_vitals(session);
}

static void send_room_again(Game *game, Session *session)
{
    task_begin(game, session->character);
    if (session->character->place && session_wants(session, "Room.Info"))
        (view_is_possible(game, session->character) ? send_room : send_unknown_room)(game, session);
    task_end(game);
}

static void send_state(Game *game, Session *session)
{
    send_character(game, session);
    send_room_again(game, session);
}

static void note_onlookers(const World *world, Value paths, Map *onlookers)
{
    for (Path path = {0}; path_next(paths, &path);)
        EACH (who, *entity_characters(world_find(world, path.from)))
            if ((*who)->session)
                map_put(onlookers, (*who)->id, *who);
}

static bool is_door_change(const Change *change)
{
    const char *attribute = as_text(change->key);
    return attribute && entity_kind(change->entity) == KIND_PORTAL &&
           (!strcmp(attribute, "closed") || !strcmp(attribute, "locked"));
}

/* To those in a room whose exits or doors have changed, unless they came there afterwards. */
static void send_changed_exits(Game *game)
{
    Map onlookers = {0};
    EACH (change, game->world->changes) {
        if (as_integer(change->key) == FIELD_PATHS) {
            note_onlookers(game->world, change->old, &onlookers);
            note_onlookers(game->world, change->new, &onlookers);
            note_onlookers(game->world, entity_default(change->entity, change->key), &onlookers);
        } else if (is_door_change(change)) {
            note_onlookers(game->world, entity_field(change->entity, FIELD_PATHS), &onlookers);
        } else if (onlookers.used && as_integer(change->key) == FIELD_PLACE) {
            map_remove(&onlookers, change->entity->id);
        }
    }
    EACH (slot, onlookers)
        if (slot->key && ((Entity *)slot->value)->session)
            send_room_again(game, ((Entity *)slot->value)->session);
    map_free(&onlookers);
}

static void send_changes(void *game)
{
    send_changed_exits(game);
    send_changed_vitals(game);
}

static void complete(Game *game, Session *session, const char *request)
{
    Value typed = gmcp_decode(request);
    if (as_text(typed)) {
        Buffer prefix = {0}, json = start_object();
        CommandList found = {0};
        text_fold(&prefix, as_text(typed), typed.text->length);
        command_complete(game, buffer_text(&prefix), session->character,
                         account_level(session->account), &found);
        add_text(&json, "prefix", as_text(typed));
        buffer_add_text(&json, ",\"commands\":[");
        EACH (command, found) {
            json_put_element(&json);
            json_put_plain(&json, (*command)->name);
        }
        buffer_add_byte(&json, ']');
        send_object(session, "Input.Completions", &json);
        ARRAY_FREE(found);
        buffer_free(&prefix);
    }
    value_release(typed);
}

static void tell_logics(Game *game, Entity *who, const char *package, const char *json)
{
    if (!logic_handles(game, who, OWN_TYPE, GMCP_ACTION))
        return;
    Buffer name = {0};
    text_clean(&name, package, strlen(package));
    Value fields = NIL;
    table_set(&fields, "type", value_text(GMCP_ACTION));
    table_set(&fields, "package", value_text(buffer_text(&name)));
    table_set(&fields, "data", gmcp_decode(json));
    buffer_free(&name);

    task_begin(game, who);
    logic_tell(game, who, &(Event){OWN_TYPE, GMCP_ACTION, .who = who, .table = fields});
    task_end(game);
    value_release(fields);
}

static void take_data(void *game, Session *session, const char *package, const char *json)
{
    if (!session->character || !strcasecmp(package, "Char.Login.Credentials"))
        return; /* no script may see a password */
    tell_logics(game, session->character, package, json);
    if (!session->character)
        return;
    if (!strcasecmp(package, "Core.Supports.Set") || !strcasecmp(package, "Core.Supports.Add"))
        send_state(game, session);
    else if (!strcasecmp(package, "Input.Complete"))
        complete(game, session, json);
    else if (!strcasecmp(package, "Room.Step"))
        steps_take(session, json, send_room_again);
}

void gmcp_register(Game *game)
{
    game_extend(game, (Extension){game, .room_shown = send_room, .room_hidden = send_unknown_room,
                                  .data = take_data, .entered = send_character,
                                  .reloaded = send_all_vitals, .turn_ends = send_changes});
    darkness_register(game, send_room_again);
    survey_register(game);
    belongings_register(game);
}

void gmcp_encode_speech(Buffer *out, const char *styled, const Voice *voice)
{
    buffer_add_byte(out, '{');
    add_text(out, "channel", voice->channel);
    add_text(out, "talker", voice->talker);
    add_text(out, "text", styled);
    buffer_add_byte(out, '}');
}

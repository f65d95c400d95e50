/* build.c - turns the steps of a request into the operations that the building commands use.
 *
 * All the steps of one request are one changeset, so they happen whole or not at all, are held to
 * the builder's confinement, and are one `undo`. A step that sets a value says which version of it
 * the builder saw, and is refused if somebody has changed it since.
 */
#include "base/text.h"
#include "content/edits.h"
#include "game/confinement.h"
#include "olc/operations.h"
#include "studio/world.h"

enum { MAX_STEPS = 50, MAX_LINE = 1000, MAX_TEXT = 100000 };

typedef struct {
    StudioCall *call;
    Changeset changes;
    json_object *step;
    Value texts; /* a list that owns what `text` and `line` have lent */
} Build;

/* A member of the step, cleaned as typed input is. NULL if it is absent or empty. */
static char *cleaned(Build *build, const char *name)
{
    json_object *member = json_object_object_get(build->step, name);
    Buffer clean = {0};
    if (json_object_is_type(member, json_type_string))
        text_clean(&clean, json_object_get_string(member), json_object_get_string_len(member));
    Value kept = value_text(clean.length ? clean.data : NULL);
    buffer_free(&clean);
    if (kept.type == VALUE_NIL)
        return NULL;
    table_push(&build->texts, kept);
    return kept.text->data;
}

static const char *line(Build *build, const char *name)
{
    char *text = cleaned(build, name);
    for (char *at = text; at && (at = strchr(at, '\n'));)
        *at = ' ';
    return text;
}

/* "" where it is absent, which the operations refuse as a key. */
static const char *word(Build *build, const char *name)
{
    const char *text = line(build, name);
    return text ? text : "";
}

static Entity *find(Build *build, Kind kind, const char *name)
{
    return studio_find(build->call, kind, line(build, name));
}

static Entity *find_named(Build *build)
{
    return find(build, studio_kind(line(build, "kind")), "key");
}

static Entity *find_to_change(Build *build)
{
    Entity *entity = find_named(build);
    return entity && confinement_allows(build->call->game, build->call->who, entity) ? entity
                                                                                     : NULL;
}

static bool is_template(Build *build, Kind kind)
{
    return kind_is_template(kind) ||
           studio_refuse(build->call, 400, "That is not an item or a character.");
}

static Exit find_exit(Build *build, const Entity *from)
{
    const char *direction = word(build, "direction");
    EACH (exit, *room_exits(build->changes.world, from))
        if (!strcmp(exit->direction, direction))
            return *exit;
    game_refuse(build->call->game, "build.no_exit", ARGUMENTS({"direction", direction}));
    return (Exit){0};
}

static bool make_region(Build *build)
{
    const char *key = word(build, "key"), *room_name = line(build, "roomName");
    if (!olc_make_region(&build->changes, key, word(build, "room"), line(build, "name")))
        return false;
    char *room_key = memory_printf("%s/%s", key, word(build, "room"));
    Entity *room = studio_find(build->call, KIND_ROOM, room_key);
    free(room_key);
    return room && (!room_name || olc_retitle(&build->changes, room, room_name));
}

static bool make_room(Build *build)
{
    const Entity *region = find(build, KIND_REGION, "region");
    return region &&
           olc_make_room(&build->changes, region, word(build, "key"), line(build, "name"));
}

static bool make_template(Build *build)
{
    Kind kind = studio_kind(line(build, "kind"));
    const Entity *region = find(build, KIND_REGION, "region");
    return region && is_template(build, kind) &&
           olc_make_template(&build->changes, kind, word(build, "key"), region,
                             line(build, "name"));
}

static bool link_rooms(Build *build)
{
    Entity *from = find(build, KIND_ROOM, "from"), *to = find(build, KIND_ROOM, "to");
    return from && to &&
           olc_link(&build->changes, from, word(build, "direction"), to, line(build, "back"));
}

static bool unlink_rooms(Build *build)
{
    const Entity *from = find(build, KIND_ROOM, "from");
    Exit out = from ? find_exit(build, from) : (Exit){0};
    return out.portal && olc_unlink(&build->changes, from, out, line(build, "back"));
}

static bool add_door(Build *build)
{
    const Entity *from = find(build, KIND_ROOM, "from");
    Exit out = from ? find_exit(build, from) : (Exit){0};
    return out.portal && olc_add_door(&build->changes, from, out, line(build, "name"));
}

static bool remove_door(Build *build)
{
    Entity *portal = find(build, KIND_PORTAL, "key");
    return portal && olc_remove_door(&build->changes, portal);
}

static bool place(Build *build)
{
    Entity *room = find(build, KIND_ROOM, "room"), *template = find_named(build);
    return room && template && is_template(build, entity_kind(template)) &&
           olc_place(&build->changes, room, template, 1, line(build, "every"));
}

static bool change_logics(Build *build, EventType type)
{
    Entity *entity = find_to_change(build);
    return entity && olc_change_logics(&build->changes, entity, type, word(build, "logic"));
}

static bool add_logic(Build *build)
{
    return change_logics(build, ADD_LOGIC);
}

static bool remove_logic(Build *build)
{
    return change_logics(build, DEL_LOGIC);
}

static bool is_as_seen(Build *build, const Entity *entity, Value key)
{
    int64_t seen = json_object_get_int64(json_object_object_get(build->step, "seen"));
    return seen == studio_version(entity, key) ||
           studio_refuse(build->call, 409, "Somebody has changed this since you opened it.");
}

/* `text` is markup for a field that holds text, and otherwise YAML, of which JSON is a part. */
static bool assign(Build *build, Entity *entity, const char *name, Value key)
{
    Changeset *changes = &build->changes;
    if (as_integer(key) == FIELD_NAME)
        return olc_retitle(changes, entity, line(build, "text"));
    const char *text =
        as_integer(key) == FIELD_PLURAL ? line(build, "text") : cleaned(build, "text");
    if (as_integer(key) == FIELD_DESCRIPTION)
        return olc_describe(changes, entity, text);
    if (!as_text(key))
        return olc_define(changes, entity, name, text ? text : "null");
    Value value = NIL;
    if (!text || parse_value(changes->game, text, &value))
        return olc_set_attribute(changes, entity, as_text(key), value);
    value_release(value);
    return false;
}

static bool set(Build *build)
{
    Entity *entity = find_to_change(build);
    const char *name = word(build, "field");
    Value key = edit_key_named(name);
    bool went_well = entity &&
                     (key.type != VALUE_NIL || game_refuse(build->call->game, "build.unknown_field",
                                                           ARGUMENTS({"field", name}))) &&
                     is_as_seen(build, entity, key);
    if (went_well)
        went_well = json_object_get_boolean(json_object_object_get(build->step, "reverts"))
                        ? olc_revert(&build->changes, entity, name)
                        : assign(build, entity, name, key);
    if (went_well) {
        json_put_element(&build->call->out);
        json_put_integer(&build->call->out, studio_version(entity, key));
    }
    value_release(key);
    return went_well;
}

static bool demolish(Build *build)
{
    Entity *entity = find_to_change(build);
    return entity && olc_demolish(&build->changes, entity);
}

static const struct {
    const char *name;
    bool (*take)(Build *build);
} verbs[] = {
    {"newregion", make_region},  {"room", make_room},
    {"template", make_template}, {"link", link_rooms},
    {"unlink", unlink_rooms},    {"door", add_door},
    {"undoor", remove_door},     {"place", place},
    {"addlogic", add_logic},     {"set", set},
    {"dellogic", remove_logic},  {"demolish", demolish},
};

static bool is_within_limits(Build *build)
{
    if (!json_object_is_type(build->step, json_type_object))
        return studio_refuse(build->call, 400, "A step must be an object.");
    const char *field = word(build, "field");
    bool takes_long_text = strcmp(field, "name") && strcmp(field, "plural");
    json_object_object_foreach(build->step, name, member)
    {
        int most = takes_long_text && !strcmp(name, "text") ? MAX_TEXT : MAX_LINE;
        if (json_object_get_string_len(member) > most)
            return studio_refuse(build->call, 422, "That is longer than %d bytes.", most);
    }
    return true;
}

static bool take_step(Build *build)
{
    const char *verb = word(build, "do");
    for (size_t i = 0; i < COUNT(verbs); i++)
        if (!strcmp(verbs[i].name, verb))
            return verbs[i].take(build);
    return studio_refuse(build->call, 400, "There is no step \"%s\".", verb);
}

static bool take_steps(Build *build)
{
    json_object *steps = json_object_object_get(build->call->arguments, "steps");
    if (!json_object_is_type(steps, json_type_array) || json_object_array_length(steps) > MAX_STEPS)
        return studio_refuse(build->call, 400, "The request needs up to %d steps.", MAX_STEPS);
    studio_open(&build->call->out, "versions", '[');
    for (size_t i = 0; i < json_object_array_length(steps); i++) {
        build->step = json_object_array_get_idx(steps, i);
        if (!is_within_limits(build) || !take_step(build))
            return false;
    }
    buffer_add_byte(&build->call->out, ']');
    return true;
}

static bool take_back(Build *build)
{
    return olc_undo(&build->changes);
}

/* What the operations have told the builder, warnings too. */
static void put_said(StudioCall *call)
{
    const Outbox *outbox = &call->game->outbox;
    studio_open(&call->out, "said", '[');
    EACH (letter, outbox->letters) {
        if (letter->reader_count == 1 &&
            outbox->readers.items[letter->first_reader] == call->who->session) {
            json_put_element(&call->out);
            json_put_plain(&call->out, outbox->bytes.data + letter->offset);
        }
    }
    buffer_add_byte(&call->out, ']');
}

static bool run_changeset(StudioCall *call, bool (*body)(Build *build))
{
    task_begin(call->game, call->who);
    Build build = {call, changeset_begin(call->game, call->who), call->arguments};
    char *label = memory_printf("%.*s", MAX_LINE, word(&build, "label"));
    bool went_well = changeset_end(&build.changes, body(&build), label);
    put_said(call);
    studio_put_integer(&call->out, "revision", *building_revision(call->game));
    value_release(build.texts);
    free(label);
    return task_end(call->game) && went_well;
}

static bool run_build(StudioCall *call)
{
    return run_changeset(call, take_steps);
}

static bool run_undo(StudioCall *call)
{
    return run_changeset(call, take_back);
}

const StudioRequest build_requests[] = {
    {"build", run_build, LEVEL_BUILDER},
    {"undo", run_undo, LEVEL_BUILDER},
    {0},
};

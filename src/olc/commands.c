/* commands.c - turns the words of each building command into a call of an operation. */
#include "olc.h"

#include "base/text.h"
#include "content/edits.h"
#include "content/saved.h"
#include "game/confinement.h"
#include "olc/operations.h"

enum { MAX_LISTED = 50 };

typedef struct {
    Command command;
    bool (*use)(Changeset *changes, const Call *call);
} OlcCommand;

static Reply run(Game *game, const Call *call)
{
    Changeset changes = changeset_begin(game, call->who);
    char *label = memory_printf("%s%s%s", call->command->name, *call->text ? " " : "", call->text);
    bool went_well =
        changeset_end(&changes, ((const OlcCommand *)call->command)->use(&changes, call), label);
    free(label);
    return went_well ? REPLY_HANDLED : REPLY_REFUSED;
}

/* As match_subject, but refuses what has been demolished, or is not this builder's to change. */
static Entity *find(Changeset *changes, const char *words)
{
    Entity *found = match_subject(changes->game, changes->who, words);
    if (!found || design_exists(found))
        return found && confinement_allows(changes->game, changes->who, found) ? found : NULL;
    game_refuse(changes->game, "nothing_called", ARGUMENTS({"words", words}));
    return NULL;
}

static Exit find_exit(Changeset *changes, const char *direction)
{
    Exit exit = match_exit(changes->game, changes->who, direction);
    if (!exit.portal)
        game_refuse(changes->game, "build.no_exit", ARGUMENTS({"direction", direction}));
    return exit;
}

static Entity *find_template(Changeset *changes, const char *words)
{
    Entity *item = world_find_key(changes->world, KIND_ITEM_TEMPLATE, words);
    Entity *character = world_find_key(changes->world, KIND_CHARACTER_TEMPLATE, words);
    if (design_exists(item) && design_exists(character)) {
        game_refuse(changes->game, "build.either_kind", ARGUMENTS({"key", words}));
        return NULL;
    }
    if (design_exists(character))
        return character;
    if (text_starts_with(words, "item:") || text_starts_with(words, "character:"))
        return match_subject(changes->game, changes->who, words);
    return match_key(changes->game, changes->who, KIND_ITEM_TEMPLATE, words);
}

static bool dig(Changeset *changes, const Call *call)
{
    const char *key = call->arguments[1], *slash = strchr(key, '/');
    Entity *region = entity_region(changes->world, changes->who);
    if (slash) {
        char *name = memory_printf("%.*s", (int)(slash - key), key);
        region = match_key(changes->game, changes->who, KIND_REGION, name);
        free(name);
    }
    Entity *room =
        region ? olc_make_room(changes, region, slash ? slash + 1 : key, call->arguments[2]) : NULL;
    return room && olc_link(changes, call->who->place, call->arguments[0], room, NULL);
}

static bool make_region(Changeset *changes, const Call *call)
{
    return olc_make_region(changes, call->arguments[0], call->arguments[1], call->arguments[2]);
}

static bool link_rooms(Changeset *changes, const Call *call)
{
    Entity *to = match_key(changes->game, changes->who, KIND_ROOM, call->arguments[1]);
    return to && olc_link(changes, call->who->place, call->arguments[0], to, call->arguments[2]);
}

static bool unlink_rooms(Changeset *changes, const Call *call)
{
    Exit out = find_exit(changes, call->arguments[0]);
    return out.portal && olc_unlink(changes, call->who->place, out, call->arguments[1]);
}

static bool add_door(Changeset *changes, const Call *call)
{
    Exit out = find_exit(changes, call->arguments[0]);
    return out.portal && olc_add_door(changes, call->who->place, out, call->arguments[1]);
}

static bool remove_door(Changeset *changes, const Call *call)
{
    Exit out = find_exit(changes, call->arguments[0]);
    return out.portal && olc_remove_door(changes, out.portal);
}

static bool retitle(Changeset *changes, const Call *call)
{
    Entity *entity = find(changes, call->arguments[0]);
    return entity && olc_retitle(changes, entity, call->arguments[1]);
}

static bool describe(Changeset *changes, const Call *call)
{
    const char *text = call->arguments[1];
    Entity *entity = find(changes, call->arguments[0] ? call->arguments[0] : "here");
    if (!entity || (text && strcmp(text, ".")))
        return entity && olc_describe(changes, entity, text);
    if (!call->is_typed)
        return game_refuse(changes->game, "command.typed_only", NULL);
    describe_open(building_windows(changes->game), call->who->session, entity, text);
    return true;
}

static bool define(Changeset *changes, const Call *call)
{
    Entity *entity = find(changes, call->arguments[0]);
    return entity && olc_define(changes, entity, call->arguments[1], call->arguments[2]);
}

static bool set_attribute(Changeset *changes, const Call *call)
{
    Entity *entity = find(changes, call->arguments[0]);
    const char *text = call->arguments[2] + (text_starts_with(call->arguments[2], "= ") ? 2 : 0);
    Value value = NIL;
    if (entity && parse_value(changes->game, text, &value))
        return olc_set_attribute(changes, entity, call->arguments[1], value);
    value_release(value);
    return false;
}

static bool add_logic(Changeset *changes, const Call *call)
{
    Entity *entity = find(changes, call->arguments[0]);
    return entity && olc_change_logics(changes, entity, ADD_LOGIC, call->arguments[1]);
}

static bool remove_logic(Changeset *changes, const Call *call)
{
    Entity *entity = find(changes, call->arguments[0]);
    return entity && olc_change_logics(changes, entity, DEL_LOGIC, call->arguments[1]);
}

static bool make_template(Changeset *changes, const Call *call)
{
    Kind kind = strcmp(call->arguments[0], "item") ? KIND_CHARACTER_TEMPLATE : KIND_ITEM_TEMPLATE;
    return olc_make_template(changes, kind, call->arguments[1],
                             entity_region(changes->world, call->who), call->arguments[2]);
}

static bool place(Changeset *changes, const Call *call)
{
    Entity *template = find_template(changes, call->arguments[0]);
    const char *time = call->arguments[1];
    if (time && text_starts_with(time, "every "))
        time = text_skip(strchr(time, ' '));
    return template && olc_place(changes, call->who->place, template, call->quantity, time);
}

static bool unplace(Changeset *changes, const Call *call)
{
    Entity *template = find_template(changes, call->text);
    return template && olc_unplace(changes, call->who->place, template);
}

static bool undo(Changeset *changes, const Call *call)
{
    (void)call;
    return olc_undo(changes);
}

static bool revert(Changeset *changes, const Call *call)
{
    Entity *entity = find(changes, call->arguments[0]);
    return entity && olc_revert(changes, entity, call->arguments[1]);
}

static bool demolish(Changeset *changes, const Call *call)
{
    Entity *entity = find(changes, call->text);
    return entity && olc_demolish(changes, entity);
}

static bool list_lost(Changeset *changes)
{
    const Draft *draft = content_current(changes->game->content);
    EntityList losers = {0};
    saved_list_losers(draft, changes->world, &losers);
    for (uint32_t i = 0; i < losers.count && i < MAX_LISTED; i++) {
        Value lost = saved_lost(draft, changes->world, losers.items[i]);
        Buffer name = {0}, fields = {0};
        entity_describe(&name, losers.items[i]);
        EACH (edit, *as_table(lost)) {
            size_t length = fields.length;
            buffer_add_text(&fields, length ? ", " : "");
            if (!edit_key_name(&fields, edit->key))
                buffer_truncate(&fields, length);
        }
        tell(changes->game, changes->who,
             is_true(table_at(lost, FIELD_BUILT)) ? "build.lost_whole" : "build.lost_fields",
             ARGUMENTS({"name", name.data}, {"fields", buffer_text(&fields)}));
        buffer_free(&name);
        buffer_free(&fields);
        value_release(lost);
    }
    tell(changes->game, changes->who, losers.count ? "build.lost" : "build.nothing_lost",
         ARGUMENTS({"count", DECIMAL(losers.count)}));
    ARRAY_FREE(losers);
    return true;
}

static bool recover(Changeset *changes, const Call *call)
{
    bool is_all = !strcasecmp(call->text, "all");
    return is_all || !strcasecmp(call->text, "none") ? olc_recover(changes, is_all)
                                                     : list_lost(changes);
}

#define BUILDS .level = LEVEL_BUILDER, .run = run

static const OlcCommand commands[] = {
    {{"describe", .syntax = "[THING] [TEXT]", .example = "describe here Canvas hangs in folds.",
      BUILDS},
     describe},
    {{"dig", .syntax = "DIRECTION KEY [NAME]", .example = "dig north loft The Sail Loft", BUILDS},
     dig},
    {{"link", .syntax = "DIRECTION ROOM [BACK]", .usage = "link DIRECTION ROOM [BACK|oneway]",
      .example = "link east docks/quay", BUILDS},
     link_rooms},
    {{"unlink", .syntax = "DIRECTION [oneway|one-way]", .usage = "unlink DIRECTION [oneway]",
      .example = "unlink east", .in_full = true, BUILDS},
     unlink_rooms},
    {{"door", .syntax = "DIRECTION [NAME]", .example = "door north an oak door", BUILDS}, add_door},
    {{"undoor", .syntax = "DIRECTION", .example = "undoor north", .in_full = true, BUILDS},
     remove_door},
    {{"newregion", .syntax = "KEY ROOM [NAME]", .example = "newregion fen edge The Fen",
      .in_full = true, BUILDS},
     make_region},
    {{"retitle", "name", "THING NAME", .example = "retitle here The Sail Loft", BUILDS}, retitle},
    {{"define", .syntax = "THING FIELD VALUE", .example = "define item:oar plural oars", BUILDS},
     define},
    {{"modifyattribute", .syntax = "THING ATTRIBUTE VALUE", .example = "modifyattribute me hp 20",
      BUILDS},
     set_attribute},
    {{"addlogic", .syntax = "THING LOGIC", .example = "addlogic here hush", BUILDS}, add_logic},
    {{"dellogic", .syntax = "THING LOGIC", .example = "dellogic here hush", .in_full = true,
      BUILDS},
     remove_logic},
    {{"template", .syntax = "item|character KEY [NAME]", .example = "template item oar an oar",
      BUILDS},
     make_template},
    {{"place", .syntax = "[N] TEMPLATE [TIME]", .usage = "place [N] TEMPLATE [every TIME]",
      .example = "place 2 oar every 5m", BUILDS},
     place},
    {{"unplace", .syntax = "TEMPLATE", .example = "unplace oar", .in_full = true, BUILDS}, unplace},
    {{"undo", .syntax = "", .in_full = true, .typed_only = true, BUILDS}, undo},
    {{"revert", .syntax = "THING [FIELD]", .example = "revert here description", .in_full = true,
      BUILDS},
     revert},
    {{"demolish", .syntax = "THING", .example = "demolish loft", .in_full = true, BUILDS},
     demolish},
    {{"recoverbuilt", .syntax = "[WHICH]", .example = "recoverbuilt all", .in_full = true, BUILDS},
     recover},
};

void olc_register_commands(Game *game)
{
    for (size_t i = 0; i < COUNT(commands); i++)
        command_register(game, &commands[i].command);
}

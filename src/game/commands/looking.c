/* looking.c - seeing the world and walking about it. */
#include "commands.h"

#include "base/text.h"
#include "game/view.h"
#include "world/path.h"

#include <ctype.h>

static Reply run_look(Game *game, const Call *call)
{
    Entity *who = call->who;
    const char *words = call->arguments[0];
    if (!words) {
        view_room(game, who);
        return REPLY_HANDLED;
    }
    if (!view_is_possible(game, who))
        return REPLY_REFUSED;
    Meaning meaning = match_choose(game, who, words, NEAR_ANY, NULL, (Wish){0});
    Entity *thing = meaning.thing;
    Event look_for = {ON_LOOK_FOR, .who = who, .content = words};
    /* The room may have more to say of a way out than the way has. A door still shows its state.
     * Nor may a player called Fountain hide what the room says of its fountain, or a wallet
     * its wall. */
    bool is_bare =
        !thing || meaning.is_loose || thing == account_find_character(game->world, words) ||
        (entity_kind(thing) == KIND_PORTAL && !as_text(entity_field(thing, FIELD_DESCRIPTION)));
    bool is_answered = is_bare && logic_offer_around(game, &look_for);
    if (thing && who->place &&
        (!is_answered || (!meaning.is_loose && as_text(entity_field(thing, FIELD_NAME)))))
        view_thing(game, who, thing);
    else if (!is_answered)
        return command_refuse(game, "item.not_here", NULL);
    return REPLY_HANDLED;
}

static Reply run_self(Game *game, const Call *call)
{
    view_thing(game, call->who, call->who);
    return REPLY_HANDLED;
}

static Reply run_go(Game *game, const Call *call)
{
    Exit exit = match_exit(game, call->who, call->arguments[0]);
    if (!exit.portal)
        return command_refuse(game, "move.no_exit", NULL);
    return command_raise(game, (Event){ATTEMPT_ENTER_PORTAL, .who = call->who,
                                       .portal = exit.portal, .direction = exit.direction});
}

/* Takes the first step of a route such as "3n2e", and leaves in it what remains. "ne" is one step
 * where there is such an exit, and otherwise two. */
static bool take_step(Game *game, const Call *call, Buffer *route)
{
    char *letters;
    long count = strtol(route->data, &letters, 10);
    char direction[3] = {letters[0], letters[0] ? letters[1] : '\0'};
    if (direction_in_full(direction) == direction || !match_exit(game, call->who, direction).portal)
        direction[1] = '\0';
    char *rest = count > 1 ? memory_printf("%ld%s", count - 1, letters)
                           : memory_string(letters + strlen(direction));
    buffer_truncate(route, 0);
    buffer_add_text(route, rest);
    free(rest);
    return command_run(game, call->who, direction_in_full(direction),
                       (Authority){call->level, call->is_typed});
}

static bool is_walkable(const char *route)
{
    enum { MAX_STEPS = 100 };
    long steps = 0;
    for (char *letter; *route && steps <= MAX_STEPS; route = letter + 1) {
        long count = isdigit((unsigned char)*route) ? strtol(route, &letter, 10)
                                                    : (letter = (char *)route, 1);
        if (!*letter || !strchr("nsewud", *letter) || count < 1 || count > MAX_STEPS)
            return false;
        steps += count;
    }
    return steps <= MAX_STEPS;
}

/* Each step is a task of its own, and the first that is refused ends the walk. */
static Reply run_speedwalk(Game *game, const Call *call)
{
    const char *left = call->resumed.parts ? as_text(call->resumed.progress) : call->text;
    if (!is_walkable(left))
        return command_refuse(game, "move.bad_route", NULL);
    Buffer route = {0};
    buffer_add_text(&route, left);
    while (take_step(game, call, &route) && route.length && task_may_continue(game) &&
           !command_resume(game, call, value_text(route.data)))
        continue;
    buffer_free(&route);
    return REPLY_HANDLED;
}

static Reply run_exits(Game *game, const Call *call)
{
    enum { MAX_EXITS_SHOWN = 500 };
    if (!view_is_possible(game, call->who))
        return REPLY_REFUSED;
    const ExitList *exits = room_exits(game->world, call->who->place);
    size_t shown = 0;
    for (uint32_t i = 0; i < exits->count && shown < MAX_EXITS_SHOWN; i++) {
        Exit exit = exits->items[i];
        if (!notices_exit(game, call->who, exit))
            continue;
        bool is_named = as_text(entity_field(exit.portal, FIELD_NAME));
        tell(game, call->who, "look.exit",
             ARGUMENTS({"direction", exit.direction},
                       {"name", entity_name(is_named ? exit.portal : exit.to)}));
        shown++;
    }
    return shown ? REPLY_HANDLED : confirm(game, call, "look.no_exits", NULL);
}

static Reply list_items(Game *game, const Call *call, const Entity *holder, const char *some,
                        const char *none)
{
    Buffer list = {0};
    view_list(game, call->who, entity_items(holder), &list);
    tell(game, call->who, list.length ? some : none, ARGUMENTS({"list", buffer_text(&list)}));
    buffer_free(&list);
    return REPLY_HANDLED;
}

static Reply run_items(Game *game, const Call *call)
{
    return list_items(game, call, call->who, "items.some", "items.none");
}

static Reply run_listitems(Game *game, const Call *call)
{
    if (!view_is_possible(game, call->who))
        return REPLY_REFUSED;
    return list_items(game, call, call->who->place, "look.items", "look.no_items");
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static Reply run_who(Game *game, const Call *call)
{
    ARRAY(const char *) names = {0};
    /* The list is of players, not of what is in view: the dark and disguises do not change it. */
    Viewer viewer = {call->who, SIGHT_CLEAR};
    EACH (session, game->online)
        if (viewer_sees(game, &viewer, (*session)->character))
            ARRAY_PUSH(names) = entity_name((*session)->character);
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, compare_names);

    const char *comma = messages_find(game->messages, "list.and");
    Buffer list = {0};
    EACH (name, names) {
        buffer_add_text(&list, list.length ? comma : "");
        buffer_add_text(&list, *name);
    }
    tell(game, call->who, "who",
         ARGUMENTS({"count", DECIMAL(names.count)}, {"list", buffer_text(&list)}));
    buffer_free(&list);
    ARRAY_FREE(names);
    return REPLY_HANDLED;
}

const Command looking_commands[] = {
    {"look", "l examine", "[at] [THING]", "look [THING]", .example = "look lantern",
     .run = run_look, .short_forms = "lo exa", .targets = {{NEAR_ANY}}},
    {"self", .syntax = "", .run = run_self},
    {"go", .syntax = "DIRECTION", .example = "go north", .run = run_go,
     .targets = {{NEAR_ELSEWHERE}}},
    {"speedwalk", .syntax = "ROUTE", .example = "speedwalk 3n2e", .unlisted = true,
     .run = run_speedwalk, .targets = {{NEAR_ELSEWHERE}}},
    {"exits", .syntax = "", .run = run_exits, .short_forms = "ex"},
    {"items", "inventory i", "", .run = run_items, .short_forms = "in"},
    {"listitems", .syntax = "", .run = run_listitems},
    {"who", .syntax = "", .run = run_who, .short_forms = "wh"},
    {0},
};

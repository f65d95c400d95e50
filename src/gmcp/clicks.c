#include "clicks.h"

#include "base/json_writer.h"
#include "base/text.h"
#include "game/account.h"
#include "game/logic.h"
#include "game/match.h"
#include "game/naming.h"
#include "game/view.h"
#include "gmcp/gmcp.h"

#include <ctype.h>
#include <strings.h>

/* How many things one list may show, and look at. */
enum { MAX_LISTED = 40, MAX_TRIED = 200 };

typedef struct {
    Game *game;
    Entity *who;
    Level level;
    Buffer json;
} Menu;

static void add_name(Menu *menu, Buffer *out, Entity *thing)
{
    int64_t quantity = entity_kind(thing) == KIND_ITEM ? entity_quantity(thing) : 1;
    sight_add_name(menu->game, out, menu->who, (Referent){thing, quantity});
    const char *suffix = as_text(entity_get(thing, "name_suffix"));
    if (suffix)
        buffer_printf(out, " %s", suffix);
}

static void add_identity(Menu *menu, const Entity *thing, const Buffer *name)
{
    json_put_plain_member(&menu->json, "name", buffer_text(name));
    json_put_plain_member(&menu->json, "reference",
                          naming_reference((char[REFERENCE_SIZE]){0}, thing));
}

/* One of each that looks different, if it is in sight and suits the target. Returns how many. */
static int add_things(Menu *menu, const EntityList *things, const Target *target, Entity *except)
{
    Map names = {0};
    Buffer name = {0};
    /* CanSee may change the list, so it is indexed afresh at each step. */
    for (uint32_t i = 0; i < things->count && i < MAX_TRIED && names.used < MAX_LISTED; i++) {
        Entity *thing = things->items[i];
        if (thing == menu->who || thing == except || !can_see(menu->game, menu->who, thing))
            continue;
        buffer_truncate(&name, 0);
        add_name(menu, &name, thing);
        uint64_t look = (text_hash(buffer_text(&name)) ^ (uintptr_t)thing->template) | 1;
        if (map_get(&names, look) ||
            (target && !target_applies(menu->game, (Wish){target}, menu->who, thing)))
            continue;
        map_put(&names, look, thing);
        json_put_element(&menu->json);
        buffer_add_byte(&menu->json, '{');
        add_identity(menu, thing, &name);
        buffer_add_byte(&menu->json, '}');
    }
    int count = (int)names.used;
    map_free(&names);
    buffer_free(&name);
    return count;
}

static int add_near(Menu *menu, const char *member, unsigned places, const Target *target,
                    Entity *except)
{
    Entity *who = menu->who;
    int count = 0;
    json_put_name(&menu->json, member);
    buffer_add_byte(&menu->json, '[');
    if (places & NEAR_CHARACTERS)
        count += add_things(menu, entity_characters(who->place), target, except);
    if (places & NEAR_ITEMS)
        count += add_things(menu, entity_items(who->place), target, except);
    if (places & NEAR_CARRIED)
        count += add_things(menu, entity_items(who), target, except);
    buffer_add_byte(&menu->json, ']');
    return count;
}

static void list_things(Menu *menu)
{
    unsigned in_sight = view_is_possible(menu->game, menu->who) ? NEAR_ANY : 0;
    add_near(menu, "characters", in_sight & NEAR_CHARACTERS, NULL, NULL);
    add_near(menu, "items", in_sight & NEAR_ITEMS, NULL, NULL);
    add_near(menu, "carried", NEAR_CARRIED, NULL, NULL);
}

/* As in "get ITEM from BOX", where a thing that is not near must be in the box. */
static bool is_filled_from(const Target *target, Entity *box)
{
    return target && target->places == NEAR_ELSEWHERE && entity_kind(box) == KIND_ITEM &&
           !is_true(entity_get(box, "closed")) && entity_items(box)->count;
}

/* Asks those whom `look in` would ask. */
static bool may_look_in(const Menu *menu, Entity *box)
{
    Event asking = {OWN_TYPE, "CanLookIn", .who = menu->who};
    table_set(&asking.table, "type", value_text(asking.name));
    table_set(&asking.table, "container", entity_value(box));
    Entity *parties[] = {box, menu->who, menu->who->place,
                         entity_region(menu->game->world, menu->who)};
    bool may = true;
    for (size_t i = 0; may && i < COUNT(parties); i++)
        may = logic_ask(menu->game, parties[i], &asking);
    value_release(asking.table);
    return may;
}

/* The first word in capitals of a verb's line. */
typedef struct {
    const char *start;
    int length;
    const Target *target; /* or NULL */
} Blank;

static Blank blank_of(const Verb *verb)
{
    const char *start = verb->line;
    while (*start && !(start[0] == ' ' && isupper((unsigned char)start[1])))
        start++;
    start = text_skip(start);
    int length = (int)strcspn(start, " ");
    char *word = memory_printf("%.*s", length, start);
    int argument = command_argument(verb->command, word);
    free(word);
    return (Blank){start, length, argument < 0 ? NULL : &verb->command->targets[argument]};
}

/* Adds the blank, and the things that could stand for it. False if it must be a thing near, and
 * none will do. */
static bool add_blank(Menu *menu, const Verb *verb, Entity *thing)
{
    Blank blank = blank_of(verb);
    const Target *target = blank.target;
    json_put_name(&menu->json, "blank");
    json_put_text(&menu->json, blank.start, blank.length);
    if (is_filled_from(target, thing) && may_look_in(menu, thing)) {
        buffer_add_text(&menu->json, ",\"choices\":[{\"name\":\"all\",\"reference\":\"all\"}");
        add_things(menu, entity_items(thing), NULL, NULL);
        buffer_add_byte(&menu->json, ']');
        return true;
    }
    return !target || !(target->places & NEAR_ANY & ~NEAR_EXITS) ||
           add_near(menu, "choices", target->places, target, thing);
}

static void add_verb(Menu *menu, const Verb *verb, Entity *thing)
{
    size_t start = menu->json.length;
    json_put_element(&menu->json);
    buffer_add_byte(&menu->json, '{');
    json_put_plain_member(&menu->json, "label", verb->label);
    json_put_plain_member(&menu->json, "line", verb->line);
    if (verb->is_whole || add_blank(menu, verb, thing))
        buffer_add_byte(&menu->json, '}');
    else
        buffer_truncate(&menu->json, start);
}

/* Those that the thing grants and that name nothing, such as a conch's `blow`. */
static void add_granted(Menu *menu, Entity *thing)
{
    EACH (each, menu->game->commands) {
        const Command *command = *each;
        Entity *granter = NULL;
        if (!command->granted || command->unlisted || (command->syntax && *command->syntax) ||
            !command_is_available(menu->game, command, menu->who, menu->level, &granter) ||
            granter != thing)
            continue;
        char *name = memory_string(command->name);
        add_verb(menu, &(Verb){command, name, name, true}, thing);
        free(name);
    }
}

static void add_named(Menu *menu, Entity *thing)
{
    Buffer name = {0};
    add_name(menu, &name, thing);
    add_identity(menu, thing, &name);
    buffer_free(&name);
}

/* A thing in a container has the first of the container's verbs whose blank it can fill. */
static void list_verbs_within(Menu *menu, const char *words)
{
    Game *game = menu->game;
    Query query;
    query_parse(&query, game, words);
    Entity *thing = id_kind(query.exact) == KIND_ITEM ? world_find(game->world, query.exact) : NULL;
    Entity *box = thing ? thing->place : NULL;
    query_free(&query);
    if (!box)
        return;
    VerbList verbs = command_verbs(game, menu->who, menu->level, box);
    EACH (verb, verbs) {
        Blank blank = blank_of(verb);
        if (!is_filled_from(blank.target, box) || !may_look_in(menu, box) ||
            !can_see(game, menu->who, thing))
            continue;
        char *line = memory_printf("%.*s%s%s", (int)(blank.start - verb->line), verb->line,
                                   naming_reference((char[REFERENCE_SIZE]){0}, thing),
                                   blank.start + blank.length);
        add_named(menu, thing);
        buffer_add_text(&menu->json, ",\"within\":{");
        add_named(menu, box);
        buffer_add_text(&menu->json, "},\"verbs\":[");
        add_verb(menu, &(Verb){verb->command, (char *)verb->command->name, line, true}, thing);
        buffer_add_byte(&menu->json, ']');
        free(line);
        break;
    }
    command_verbs_free(&verbs);
}

static void list_verbs(Menu *menu, const char *words)
{
    Game *game = menu->game;
    json_put_plain_member(&menu->json, "words", words);
    Entity *thing =
        match_choose(game, menu->who, words, NEAR_ANY | NEAR_WHOLE_WORDS, NULL, (Wish){0}).thing;
    if (!thing) {
        list_verbs_within(menu, words);
        return;
    }
    add_named(menu, thing);
    json_put_name(&menu->json, "verbs");
    buffer_add_byte(&menu->json, '[');
    add_granted(menu, thing);
    VerbList verbs = command_verbs(game, menu->who, menu->level, thing);
    EACH (verb, verbs)
        add_verb(menu, verb, thing);
    command_verbs_free(&verbs);
    buffer_add_byte(&menu->json, ']');
}

static void answer(void *context, Session *session, const char *package, const char *json)
{
    Game *game = context;
    bool wants_verbs = !strcasecmp(package, "Input.Verbs");
    if (!session->character || !session->character->place ||
        (!wants_verbs && strcasecmp(package, "Input.Things") != 0))
        return;
    Menu menu = {game, session->character, account_level(session->account)};
    Value words = gmcp_decode(json);
    buffer_add_byte(&menu.json, '{');
    task_begin(game, menu.who);
    Mark mark = task_mark(game);
    if (wants_verbs)
        list_verbs(&menu, as_text(words) ? as_text(words) : "");
    else
        list_things(&menu);
    task_rewind(game, mark);
    buffer_add_byte(&menu.json, '}');
    session_send_data(session, wants_verbs ? "Input.Verbs" : "Input.Things", menu.json.data);
    task_end(game);
    buffer_free(&menu.json);
    value_release(words);
}

void clicks_register(Game *game)
{
    game_extend(game, (Extension){game, .data = answer});
}

#include "view.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/logic.h"
#include "game/match.h"
#include "game/naming.h"
#include "game/session.h"
#include "game/tell.h"

/* Past these a list ends in "and 12 more", so that a heap cannot flood everyone who walks by. */
enum { MAX_IN_ROOM = 100, MAX_IN_LIST = 500 };

/* This many groups are searched one by one, and later ones through a map. */
enum { FEW_GROUPS = 16 };

/* Things that look the same. */
typedef struct {
    Entity *first;
    const char *name, *suffix, *line;
    int64_t count;
    bool is_alias;
    bool shows_variety; /* since another of its name is of a different one */
} Group;

typedef struct {
    ARRAY(Group) groups;
    int64_t left_out;
    bool is_clickable;
    Map ends; /* by the hash of a name, the place after its last group */
} Listing;

/* Instances share their template's texts, so pointers mostly tell. */
static bool is_same_text(const char *a, const char *b)
{
    return a == b || (a && b && !strcmp(a, b));
}

static bool is_same_variety(const Game *game, const Entity *a, const Entity *b)
{
    return entity_kind(a) != KIND_ITEM || a->template == b->template ||
           is_same_text(naming_variety(game, a), naming_variety(game, b));
}

static void add_suffix(const Game *game, const Group *group, Buffer *out)
{
    if (group->suffix)
        buffer_printf(out, " %s", group->suffix);
    else if (group->shows_variety && !group->is_alias && naming_variety(game, group->first))
        buffer_printf(out, " (%s)", naming_variety(game, group->first));
}

/* Only a browser can click, so nobody else pays for the span. */
static bool can_click(const Entity *who)
{
    return who->session && session_can_click(who->session);
}

static void add_to_listing(const Game *game, Listing *listing, Entity *thing, const char *alias,
                           bool in_room)
{
    Group seen = {thing,
                  alias ? alias : entity_name(thing),
                  as_text(entity_get(thing, "name_suffix")),
                  in_room && !alias ? as_text(entity_field(thing, FIELD_ROOM_LINE)) : NULL,
                  entity_kind(thing) == KIND_ITEM ? entity_quantity(thing) : 1,
                  alias};
    uint32_t end = listing->groups.count;
    uint64_t hash = end >= FEW_GROUPS ? text_hash(seen.name) | 1 : 0;
    if (hash && !(end = (uintptr_t)map_get(&listing->ends, hash)))
        end = FEW_GROUPS;
    for (uint32_t i = thing->session && !alias ? 0 : end; i--;) {
        Group *group = &listing->groups.items[i];
        if (is_same_text(group->name, seen.name) && is_same_text(group->suffix, seen.suffix) &&
            group->line == seen.line) {
            if (!alias && !is_same_variety(game, group->first, thing)) {
                group->shows_variety = seen.shows_variety = true;
                continue;
            }
            group->count += seen.count;
            return;
        }
    }
    if (listing->groups.count == (in_room ? MAX_IN_ROOM : MAX_IN_LIST)) {
        listing->left_out++;
        return;
    }
    ARRAY_PUSH(listing->groups) = seen;
    if (hash) /* NOLINTNEXTLINE(performance-no-int-to-ptr): the array moves as it grows */
        map_put(&listing->ends, hash, (void *)(uintptr_t)listing->groups.count);
}

/* In a large game they are seldom in the CPU's cache, and it can fetch many at once. */
static void prefetch(const EntityList *things)
{
    enum { MOST = 16, CACHE_LINE = 64, LINES = 4 };
    for (uint32_t i = 0; i < things->count && i < MOST; i++)
        for (size_t line = 0; line < LINES; line++)
            __builtin_prefetch((const char *)as_table(things->items[i]->own) + line * CACHE_LINE);
}

static Listing list_visible(Game *game, Viewer *viewer, const EntityList *things, bool in_room)
{
    Entity *who = viewer->who;
    prefetch(things);
    Listing listing = {.is_clickable = can_click(who)};
    listing.groups.capacity = things->count < MAX_IN_ROOM ? things->count : MAX_IN_ROOM;
    listing.groups.items = memory_resize(NULL, listing.groups.capacity * sizeof(Group));
    /* CanSee may change the list, so it is indexed afresh at each step. */
    for (uint32_t i = 0; i < things->count; i++) {
        Entity *thing = things->items[i];
        if (thing != who && viewer_sees(game, viewer, thing))
            add_to_listing(game, &listing, thing, sight_alias(game, who, thing), in_room);
    }
    map_free(&listing.ends);
    return listing;
}

static void add_message(Game *game, Buffer *out, const char *key, const char *name, int64_t number)
{
    messages_format(game->messages, out, key,
                    ARGUMENTS({"name", name}, {"count", DECIMAL(number)}));
}

/* Those that have no line of their own. */
static void add_names(Game *game, const Listing *listing, Buffer *out)
{
    const char *comma = messages_find(game->messages, "list.and");
    size_t start = out->length;
    EACH (group, listing->groups) {
        if (group->line)
            continue;
        if (out->length > start)
            buffer_add_text(out, comma);
        if (listing->is_clickable)
            styled_open_reference(out, group->first->id);
        if (group->count == 1)
            buffer_add_text(out, group->name);
        else if (group->is_alias)
            add_message(game, out, "quantity.times", group->name, group->count);
        else
            tell_quantity(game, out, group->first, group->count);
        if (listing->is_clickable)
            styled_close(out);
        add_suffix(game, group, out);
    }
    if (listing->left_out)
        add_message(game, out, "list.more", "", listing->left_out);
}

void view_list(Game *game, Entity *who, const EntityList *things, Buffer *out)
{
    Listing listing = list_visible(game, &(Viewer){who}, things, false);
    add_names(game, &listing, out);
    ARRAY_FREE(listing.groups);
}

static void add_line(Game *game, Buffer *out, const char *key, const Buffer *list)
{
    buffer_add_byte(out, '\n');
    messages_format(game->messages, out, key, ARGUMENTS({"list", buffer_text(list)}));
}

static void add_occupants(Game *game, Viewer *viewer, const EntityList *things, const char *key,
                          Buffer *out, Buffer *scratch)
{
    if (!things->count)
        return;
    Listing listing = list_visible(game, viewer, things, true);
    EACH (group, listing.groups) {
        if (!group->line)
            continue;
        buffer_add_byte(out, '\n');
        if (listing.is_clickable)
            styled_open_reference(out, group->first->id);
        if (group->count > 1)
            add_message(game, out, "quantity.times", group->line, group->count);
        else
            buffer_add_text(out, group->line);
        if (listing.is_clickable)
            styled_close(out);
        add_suffix(game, group, out);
    }
    buffer_truncate(scratch, 0);
    if (listing.groups.count)
        add_names(game, &listing, scratch);
    if (scratch->length)
        add_line(game, out, key, scratch);
    ARRAY_FREE(listing.groups);
}

bool notices_exit(Game *game, Entity *who, Exit exit)
{
    return can_see(game, who, exit.portal) &&
           (!logic_handles(game, exit.portal, CAN_NOTICE, NULL) ||
            logic_ask(game, exit.portal,
                      &(Event){CAN_NOTICE, .who = who, .entity = exit.portal,
                               .direction = exit.direction}));
}

static void add_exits(Game *game, Entity *who, const Entity *room, Buffer *out, Buffer *list)
{
    const char *comma = messages_find(game->messages, "list.and");
    bool is_clickable = can_click(who);
    const ExitList *exits = room_exits(game->world, room);
    for (uint32_t i = 0; i < exits->count; i++) {
        if (i == MAX_IN_ROOM) {
            add_message(game, list, "list.more", "", exits->count - i);
            break;
        }
        Exit exit = exits->items[i];
        if (!notices_exit(game, who, exit))
            continue;
        if (list->length)
            buffer_add_text(list, comma);
        if (is_clickable)
            styled_open(list, STYLE_EXIT);
        buffer_add_text(list, exit.direction);
        if (is_clickable)
            styled_close(list);
    }
    add_line(game, out, list->length ? "look.exits" : "look.no_exits", list);
}

bool view_is_possible(Game *game, Entity *who)
{
    Event condition = {CAN_LOOK, .who = who, .room = who->place};
    condition.region = entity_region(game->world, who);
    return logic_ask(game, condition.room, &condition) &&
           logic_ask(game, condition.region, &condition) && logic_ask(game, who, &condition);
}

static void send_look(Game *game, Entity *who, Entity *thing)
{
    Event action = {ON_LOOK, .who = who, .entity = thing};
    logic_tell(game, thing, &action);
    show_to_extensions(game, thing, &action);
}

static void add_description(const Entity *thing, Buffer *out)
{
    const char *description = as_text(entity_field(thing, FIELD_DESCRIPTION));
    if (description && *description) {
        buffer_add_byte(out, '\n');
        /* One that play has set may quote a player. */
        bool is_authored =
            description == as_text(entity_default(thing, value_integer(FIELD_DESCRIPTION)));
        if (is_authored)
            styled_open(out, STYLE_FLUSH);
        buffer_add_text(out, description);
        if (is_authored)
            styled_close(out);
    }
}

void view_add_parts(Game *game, Buffer *out, Entity *who, unsigned parts)
{
    Entity *room = who->place;
    Viewer viewer = {who};
    Buffer scratch = {0};
    buffer_reserve(&scratch, 150);
    if (parts & VIEW_NAME)
        messages_format(game->messages, out, "look.room", ARGUMENTS({"name", entity_name(room)}));
    if (parts & VIEW_DESCRIPTION)
        add_description(room, out);
    if (parts & VIEW_EXITS)
        add_exits(game, who, room, out, &scratch);
    if (parts & VIEW_CHARACTERS)
        add_occupants(game, &viewer, entity_characters(room), "look.characters", out, &scratch);
    if (parts & VIEW_ITEMS)
        add_occupants(game, &viewer, entity_items(room), "look.items", out, &scratch);
    if (!(parts & VIEW_NAME) && out->length)
        buffer_consume(out, 1); /* each other part begins with a line feed */
    buffer_free(&scratch);
}

/* Returns whether a logic has given the view, or has shown it in some way of its own. */
static bool ask_for_view(Game *game, Entity *who, bool is_arrival, Buffer *out)
{
    Entity *room = who->place, *region = entity_region(game->world, room);
    if (!logic_handles(game, room, ON_SHOW_ROOM, NULL) &&
        !(region && logic_handles(game, region, ON_SHOW_ROOM, NULL)) &&
        !logic_handles(game, who, ON_SHOW_ROOM, NULL))
        return false;
    Event offer = {ON_SHOW_ROOM, .who = who, .room = room, .region = region, .answer = out};
    table_set(&offer.table, "arriving", value_boolean(is_arrival));
    table_set(&offer.table, "brief", value_boolean(is_arrival && who->session->is_brief));
    bool is_taken = logic_offer(game, room, &offer) || logic_offer(game, region, &offer) ||
                    logic_offer(game, who, &offer);
    value_release(offer.table);
    return is_taken;
}

static void show_room(Game *game, Entity *who, bool is_arrival)
{
    Entity *room = who->place;
    if (!who->session || !room)
        return;
    if (!view_is_possible(game, who)) {
        tell_refusal(game, who);
        EACH (extension, game->extensions)
            if (extension->room_hidden && who->session)
                extension->room_hidden(extension->context, who->session);
        return;
    }
    Buffer out = {0};
    buffer_reserve(&out, 600);
    if (who->place == room && !ask_for_view(game, who, is_arrival, &out) && who->place == room)
        view_add_parts(game, &out, who,
                       VIEW_ALL & ~(is_arrival && who->session->is_brief ? VIEW_DESCRIPTION : 0));
    if (who->place == room) {
        tell_session_text(who->session, out.length ? out.data : "");
        EACH (extension, game->extensions)
            if (extension->room_shown)
                extension->room_shown(extension->context, who->session);
        send_look(game, who, room);
    }
    buffer_free(&out);
}

void view_room(Game *game, Entity *who)
{
    show_room(game, who, false);
}

void view_arrival(Game *game, Entity *who)
{
    show_room(game, who, true);
}

void view_thing(Game *game, Entity *who, Entity *thing)
{
    Buffer out = {0};
    if (entity_kind(thing) != KIND_PORTAL || as_text(entity_field(thing, FIELD_NAME))) {
        sight_format(game, &out, "look.thing", ARGUMENTS({"name", .subject = thing}));
        add_description(thing, &out);
    }
    EACH (exit, *room_exits(game->world, who->place)) {
        if (exit->portal == thing && !out.length)
            messages_format(
                game->messages, &out, "look.way",
                ARGUMENTS({"direction", exit->direction}, {"room", entity_name(exit->to)}));
    }
    tell_text(game, who, buffer_text(&out));
    buffer_free(&out);
    send_look(game, who, thing);
}

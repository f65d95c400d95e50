/* write_region.c - a zone's rooms, spawns and doors. */
#include "writer.h"

#include "base/text.h"
#include "import/prose.h"
#include "import/vocabulary.h"

enum { MAX_MERGED_THINGS = 1000, AS_GOOD_AS_UNLIMITED = 100 };
enum { DOOR_PICKPROOF = 1, DOOR_HIDDEN = 2 };

static void put_room_key(Writer *writer, const char *key, const Room *room, const Zone *from)
{
    if (room->record.zone == from)
        put(writer, key, "%s", room->record.key);
    else
        put(writer, key, "%s/%s", room->record.zone->record.key, room->record.key);
}

static bool are_alike(const Spawn *a, const Spawn *b)
{
    if (a->thing != b->thing || a->is_worn != b->is_worn || a->position != b->position ||
        a->minutes != b->minutes || a->contents.count != b->contents.count || a->triggers.count ||
        b->triggers.count || a->variables.count || b->variables.count)
        return false;
    for (uint32_t i = 0; i < a->contents.count; i++)
        if (!are_alike(a->contents.items[i], b->contents.items[i]))
            return false;
    return true;
}

static void put_spawns(Writer *writer, const Spawns *spawns);

static void put_spawn(Writer *writer, const Spawn *spawn, int64_t quantity)
{
    const char *key = spawn->thing->record.key;
    const Object *object = spawn->is_mob ? NULL : (const Object *)spawn->thing;
    const Spawn *holder = spawn->holder;
    bool is_cash = object && object_is_cash(object);
    put_open(writer, NULL, spawn->contents.count ? BLOCK_MAP : INLINE_MAP);
    put_text(writer, object ? "item" : "character", is_cash ? "coin" : key);
    quantity *= is_cash ? object->values[0] : 1;
    put_nonzero(writer, "quantity", quantity > 1 ? quantity : 0);
    if (spawn->minutes)
        put(writer, "respawn", "%dm", spawn->minutes);
    put_open(writer, "attributes", INLINE_MAP);
    put_numbers(writer, "triggers", &spawn->triggers);
    put_variables(writer, &spawn->variables);
    if (object && !is_cash && holder && holder->is_mob) {
        bool has_slot = *object_slot(object).text;
        put_true(writer, "spare",
                 has_slot && !spawn->is_worn && ((const Mob *)holder->thing)->is_equipped);
        if (spawn->is_worn && !has_slot)
            put_text(writer, "slot", word_at(equipment_words, spawn->position).text);
    }
    put_close(writer);
    put_spawns(writer, &spawn->contents);
    put_close(writer);
}

static void put_spawns(Writer *writer, const Spawns *spawns)
{
    put_open(writer, "spawns", BLOCK_LIST);
    for (uint32_t first = 0, next; first < spawns->count; first = next) {
        const Spawn *spawn = spawns->items[first];
        for (next = first + 1; next < spawns->count && are_alike(spawn, spawns->items[next]) &&
                               (next - first) * spawn->size < MAX_MERGED_THINGS;)
            next++;
        put_spawn(writer, spawn, next - first);
    }
    put_close(writer);
}

/* An exit's description is a detail of its room, since the two sides of a door differ. */
static void put_room_details(Writer *writer, const Room *room)
{
    Extras extras = {0};
    EACH (extra, room->record.extras)
        ARRAY_PUSH(extras) = *extra;
    for (int direction = DIRECTIONS; direction--;) {
        const Passage *exit = room->exits[direction];
        if (exit)
            ARRAY_PUSH(extras) =
                (Extra){exit->where, direction_names[direction], exit->description};
    }
    put_details(writer, &extras);
    ARRAY_FREE(extras);
}

static void write_room(Writer *writer, const Room *room)
{
    const CircleRecord *record = &room->record;
    put_open(writer, record->key, BLOCK_MAP);
    size_t before = writer->values;
    put_line(writer, "name", record->name);
    if (writer->values == before)
        put(writer, "name", "Room %d", record->vnum);
    put_paragraphs(writer, "description", room->description);

    put_open(writer, "exits", BLOCK_MAP);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Passage *exit = room->exits[direction];
        if (exit && exit->to && !exit->door)
            put_room_key(writer, direction_names[direction], exit->to, record->zone);
    }
    put_close(writer);

    put_open(writer, "logics", INLINE_LIST);
    put_logic(writer, "triggers", record->triggers.count);
    put_logic(writer, "dark", record->flags & BIT(ROOM_DARK));
    put_logic(writer, "daylit", room->sector > SECTOR_CITY && !(record->flags & BIT(ROOM_DARK)));
    put_logic(writer, "deadly", record->flags & BIT(ROOM_DEATH));
    put_logic(writer, "peaceful", record->flags & BIT(ROOM_PEACEFUL));
    put_close(writer);

    put_open(writer, "attributes", BLOCK_MAP);
    put_numbers(writer, "triggers", &record->triggers);
    put_variables(writer, &room->variables);
    put_true(writer, "no_npcs", record->flags & (BIT(ROOM_NO_MOB) | BIT(ROOM_DEATH)));
    put_room_details(writer, room);
    if (room->sector > 0 && room->sector <= LAST_SECTOR)
        put_text(writer, "sector", word_at(sector_words, room->sector).text);
    for (int flag = ROOM_INDOORS; flag <= ROOM_GOD_ROOM; flag++)
        put_true(writer, word_at(room_flag_words, flag).text,
                 flag != ROOM_PEACEFUL && record->flags & BIT(flag));
    put_open(writer, "circle", INLINE_MAP);
    put_leftovers(writer, record, room_flag_words, BIT(ROOM_GOD_ROOM + 1) - 1);
    put_close(writer);
    put_close(writer);

    put_spawns(writer, &room->spawns);
    put_close(writer);
}

static void put_path(Writer *writer, const Room *from, const Passage *exit, const Zone *zone)
{
    put_open(writer, NULL, INLINE_MAP);
    put_room_key(writer, "from", from, zone);
    put_text(writer, "direction", direction_names[exit->direction]);
    put_room_key(writer, "to", exit->to, zone);
    put_close(writer);
}

static uint32_t door_flags(const Passage *exit, const Passage *back)
{
    return ((uint32_t)exit->door - 1) | ((uint32_t)back->door - 1);
}

static void put_door_attributes(Writer *writer, const Passage *exit, const Passage *back)
{
    DoorState state = exit->state > back->state ? exit->state : back->state;
    int key = exit->key ? exit->key : back->key;
    if (exit->state != back->state || (back->key && back->key != key))
        circle_note_loss(writer->circle, LOSS_UNEVEN_DOOR, exit->where);
    put_open(writer, "attributes", INLINE_MAP);
    if (state == DOOR_OPEN)
        put(writer, "closed", "false");
    put_true(writer, "locked", state == DOOR_LOCKED);
    if (key)
        put_text(writer, "key",
                 ((CircleRecord *)circle_find(writer->circle, PART_OBJECTS, key))->key);
    put_true(writer, "pickproof", door_flags(exit, back) & DOOR_PICKPROOF);
    if (door_flags(exit, back) & DOOR_HIDDEN &&
        door_flags(exit, exit) / DOOR_HIDDEN != door_flags(back, back) / DOOR_HIDDEN)
        put_text(writer, "secret_way",
                 direction_names[(door_flags(exit, exit) & DOOR_HIDDEN ? exit : back)->direction]);
    put_close(writer);
}

static void write_door(Writer *writer, const Room *room, const Passage *exit)
{
    const Passage *back = exit->other_side ? exit->other_side : exit;
    char *keywords = memory_printf("%s %s door", exit->keywords, back->keywords);
    Buffer words = {0}, noun = {0};
    prose_words(&words, keywords, writer->circle->colour_markers);
    text_word(words.data, &noun);
    bool is_simple =
        noun.length < 30 && !noun.data[strspn(noun.data, "abcdefghijklmnopqrstuvwxyz")];
    char *key = memory_printf("%s_%d_%s", is_simple ? noun.data : "door", room->record.vnum,
                              direction_names[exit->direction]);
    char *name = memory_printf("the %s", buffer_text(&noun));

    put_open(writer, key, BLOCK_MAP);
    put_text(writer, "name", name);
    put_keywords(writer, keywords, name);
    put_open(writer, "paths", BLOCK_LIST);
    put_path(writer, room, exit, room->record.zone);
    if (back != exit)
        put_path(writer, exit->to, back, room->record.zone);
    put_close(writer);
    if (door_flags(exit, back) & DOOR_HIDDEN) {
        put_open(writer, "logics", INLINE_LIST);
        put_text(writer, NULL, "door");
        put_text(writer, NULL, "secret");
        put_close(writer);
    } else {
        put(writer, "logics", "door");
    }
    put_door_attributes(writer, exit, back);
    put_close(writer);

    free(keywords);
    free(key);
    free(name);
    buffer_free(&words);
    buffer_free(&noun);
}

static void put_limits(Writer *writer, const char *key, const Zone *zone, Part part)
{
    put_open(writer, key, INLINE_MAP);
    EACH (limit, zone->limits)
        if (circle_find(writer->circle, part, limit->thing->vnum) == limit->thing &&
            (!limit->is_contained || limit->most < AS_GOOD_AS_UNLIMITED))
            put(writer, limit->thing->key, "%d", limit->most);
    put_close(writer);
}

static void put_resetting(Writer *writer, const Zone *zone)
{
    put(writer, "reset", "%dm", zone->minutes);
    put_true(writer, "reset_when_empty", zone->mode == RESET_WHEN_EMPTY);
    put_limits(writer, "character_limits", zone, PART_MOBS);
    put_limits(writer, "item_limits", zone, PART_OBJECTS);
}

static void put_zone_attributes(Writer *writer, const Zone *zone, uint64_t used_flags)
{
    put_open(writer, "attributes", BLOCK_MAP);
    if (zone->mode != RESET_NEVER)
        put_resetting(writer, zone);
    put_true(writer, "no_teleport", zone->record.flags & BIT(ZONE_NO_ASTRAL));
    put_open(writer, "circle", INLINE_MAP);
    put(writer, "zone", "%d", zone->record.vnum);
    put_line(writer, "builders", zone->builders ? zone->builders : "");
    put_nonzero(writer, "min_level", zone->min_level > 0 ? zone->min_level : 0);
    put_nonzero(writer, "max_level", zone->max_level > 0 ? zone->max_level : 0);
    put_leftovers(writer, &zone->record, zone_flag_words, used_flags);
    put_close(writer);
    put_close(writer);
}

void write_region(Writer *writer, const Zone *zone)
{
    bool is_closed =
        zone->record.flags & BIT(ZONE_CLOSED) && zone != writer->circle->start->record.zone;
    put_line(writer, "name", zone->record.name);
    if (is_closed)
        put(writer, "open", "false");
    put_true(writer, "scripted", zone->is_scripted);
    put_open(writer, "logics", INLINE_LIST);
    put_logic(writer, "specials", true);
    put_logic(writer, "reset", zone->mode != RESET_NEVER);
    put_close(writer);
    put_zone_attributes(writer, zone, is_closed ? BIT(ZONE_CLOSED) : 0);

    put_open(writer, "rooms", BLOCK_MAP);
    EACH (room, zone->members[PART_ROOMS])
        write_room(writer, (const Room *)*room);
    put_close(writer);

    put_open(writer, "portals", BLOCK_MAP);
    EACH (record, zone->members[PART_ROOMS]) {
        const Room *room = (const Room *)*record;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Passage *exit = room->exits[direction];
            if (exit && exit->to && exit->door && !exit->is_second_side)
                write_door(writer, room, exit);
        }
    }
    put_close(writer);
}

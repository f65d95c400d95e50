/* resolve.c - gives each record a zone and a key, and joins exits, doors and shops to what they
 * name.
 */
#include "circle.h"

#include "base/text.h"
#include "import/prose.h"
#include "import/vocabulary.h"

#include <ctype.h>

enum { USUAL_START = 3001, SLUG_BYTES = 24 };

static bool is_key_letter(int32_t character)
{
    return character < 0x80 ? isalnum(character)
                            : character >= 0xDF && character < 0x250 && character != 0xF7;
}

/* A name that is cut short should not end with "of the". */
static void drop_loose_ends(Buffer *key)
{
    static const char *const ends[] = {"_the", "_a",  "_an", "_of",  "_to",
                                       "_in",  "_on", "_at", "_and", "_with"};
    for (size_t i = 0; i < COUNT(ends); i++)
        if (text_ends_with(buffer_text(key), ends[i]))
            buffer_truncate(key, key->length - strlen(ends[i]));
}

/* The first few words of the name, without its article, as in "temple_of_midgaard". */
static char *slug(const Circle *circle, const char *name, const char *fallback)
{
    Buffer words = {0}, key = {0};
    prose_words(&words, name, circle->colour_markers);
    const char *at = words.data, *end = at + words.length;
    if (text_starts_with(at, "a ") || text_starts_with(at, "an ") || text_starts_with(at, "the "))
        at = strchr(at, ' ');
    for (bool is_in_word = false; at < end && key.length < (size_t)SLUG_BYTES * (1 + is_in_word);) {
        int32_t character;
        at += text_decode(at, end - at, &character);
        if (character == '\'')
            continue;
        if (is_key_letter(character) && !is_in_word && key.length)
            buffer_add_byte(&key, '_');
        if ((is_in_word = is_key_letter(character)))
            text_encode(&key, character);
    }
    if (at < end)
        drop_loose_ends(&key);
    if (!key.length)
        buffer_add_text(&key, fallback);
    buffer_free(&words);
    return buffer_take(&key);
}

static void give_key(Circle *circle, Part part, CircleRecord *record)
{
    char *stem = slug(circle, record->name, part_nouns[part]);
    record->key = circle_keep(circle, memory_printf("%s_%d", stem, record->vnum));
    free(stem);
}

/* A zone goes by its name alone, unless that is taken or could be. */
static void give_zone_keys(Circle *circle)
{
    Map taken = {0};
    map_put(&taken, text_hash("basics"), circle);
    EACH (zone, circle->records[PART_ZONES]) {
        const char *key = circle_keep(circle, slug(circle, (*zone)->name, "0"));
        if (map_get(&taken, text_hash(key)) || isdigit((unsigned char)key[strlen(key) - 1]))
            give_key(circle, PART_ZONES, *zone);
        else
            map_put(&taken, text_hash((*zone)->key = key), circle);
    }
    map_free(&taken);
}

static int by_top(const void *left, const void *right)
{
    const Zone *a = *(Zone *const *)left, *b = *(Zone *const *)right;
    return a->top != b->top ? (a->top > b->top) - (a->top < b->top)
                            : a->record.vnum - b->record.vnum;
}

/* Among the first `count` zones, which are in order. */
static Zone *zone_covering(const Circle *circle, uint32_t count, int vnum)
{
    CircleRecord **zones = circle->records[PART_ZONES].items;
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (((Zone *)zones[middle])->top < vnum)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && ((Zone *)zones[low])->bottom <= vnum ? (Zone *)zones[low] : NULL;
}

static Zone *zone_for_stray(Circle *circle, Part part, const CircleRecord *record)
{
    Zone *zone =
        part == PART_ROOMS ? circle_find(circle, PART_ZONES, ((Room *)record)->zone_vnum) : NULL;
    int vnum = record->vnum / ZONE_SIZE;
    if (!zone && !(zone = circle_find(circle, PART_ZONES, vnum))) {
        zone = NEW(Zone);
        *zone = (Zone){{record->where, vnum, ""}, .is_made_up = true};
        circle_add(circle, PART_ZONES, &zone->record);
    }
    if (part == PART_ROOMS)
        diag_warning(circle->diags, record->where, "no zone covers room %d, so it joins zone %d",
                     record->vnum, zone->record.vnum);
    return zone;
}

static void sort_into_zones(Circle *circle)
{
    uint32_t count = circle->records[PART_ZONES].count;
    if (count)
        qsort(circle->records[PART_ZONES].items, count, sizeof(CircleRecord *), by_top);
    for (Part part = PART_ROOMS; part <= PART_OBJECTS; part++) {
        EACH (record, circle->records[part]) {
            Zone *zone = zone_covering(circle, count, (*record)->vnum);
            (*record)->zone = zone ? zone : zone_for_stray(circle, part, *record);
            ARRAY_PUSH((*record)->zone->members[part]) = *record;
            give_key(circle, part, *record);
        }
    }
    give_zone_keys(circle);
}

static void drop_missing_triggers(Circle *circle)
{
    for (Part part = PART_ROOMS; part <= PART_OBJECTS; part++) {
        EACH (record, circle->records[part]) {
            Integers *triggers = &(*record)->triggers;
            for (uint32_t i = triggers->count; i--;) {
                if (circle_find(circle, PART_TRIGGERS, triggers->items[i]))
                    continue;
                diag_warning(circle->diags, (*record)->where,
                             "a trigger is left out: there is no trigger %d", triggers->items[i]);
                ARRAY_REMOVE(*triggers, i);
            }
        }
    }
}

static void resolve_exit(Circle *circle, Passage *exit)
{
    bool leads_nowhere = exit->to_vnum < 0 || (circle->is_tba && !exit->to_vnum);
    exit->to = leads_nowhere ? NULL : circle_find(circle, PART_ROOMS, exit->to_vnum);
    if (!exit->to && !leads_nowhere)
        diag_warning(circle->diags, exit->where, "exit %s is left out: there is no room %d",
                     direction_names[exit->direction], exit->to_vnum);
    else if (!exit->to && exit->door)
        circle_note_loss(circle, LOSS_FALSE_DOOR, exit->where);

    bool has_key = exit->door && exit->key > 0 && exit->key != UINT16_MAX;
    if (has_key && !circle_find(circle, PART_OBJECTS, exit->key)) {
        diag_warning(circle->diags, exit->where,
                     "the door's key is left out: there is no object %d", exit->key);
        has_key = false;
    }
    exit->key = has_key ? exit->key : 0;
}

static void pair_door(Room *room, Passage *exit, Passage *back)
{
    if (!back || back == exit || !back->door || back->to != room || back->other_side ||
        exit->other_side)
        return;
    exit->other_side = back;
    back->other_side = exit;
    back->is_second_side = true;
}

/* First those that face each other, and then those of passages that bend. */
static void pair_doors(Circle *circle)
{
    static const int opposites[DIRECTIONS] = {2, 3, 0, 1, 5, 4, 8, 9, 6, 7};
    for (int turn = 0; turn < DIRECTIONS; turn++) {
        EACH (record, circle->records[PART_ROOMS]) {
            Room *room = (Room *)*record;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                Passage *exit = room->exits[direction];
                if (exit && exit->door && exit->to)
                    pair_door(room, exit,
                              exit->to->exits[(opposites[direction] + turn) % DIRECTIONS]);
            }
        }
    }
}

static void resolve_shop(Circle *circle, Shop *shop)
{
    Where where = shop->record.where;
    Mob *keeper = circle_find(circle, PART_MOBS, shop->keeper);
    if (!keeper || keeper->shop) {
        diag_warning(circle->diags, where, "shop %d is left out: its keeper, mob %d, %s",
                     shop->record.vnum, shop->keeper, keeper ? "has a shop" : "does not exist");
        return;
    }
    keeper->shop = shop;
    uint32_t kept = 0;
    EACH (vnum, shop->products) {
        Object *object = circle_find(circle, PART_OBJECTS, *vnum);
        if (object) {
            object->is_stocked = true;
            shop->products.items[kept++] = *vnum;
        } else {
            diag_warning(circle->diags, where, "a ware is left out: there is no object %d", *vnum);
        }
    }
    shop->products.count = kept;
}

bool circle_resolve(Circle *circle, const char *source)
{
    const Records *rooms = &circle->records[PART_ROOMS];
    if (!rooms->count) {
        diag_error(circle->diags, (Where){source}, "no room could be read");
        return false;
    }
    if (circle->is_tba && !strchr(circle->colour_markers, '@'))
        circle->colour_markers[strlen(circle->colour_markers)] = '@';
    circle->start = circle_find(circle, PART_ROOMS, USUAL_START);
    if (!circle->start)
        circle->start = (Room *)rooms->items[0];

    sort_into_zones(circle);
    drop_missing_triggers(circle);
    EACH (room, *rooms)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (((Room *)*room)->exits[direction])
                resolve_exit(circle, ((Room *)*room)->exits[direction]);
    pair_doors(circle);
    EACH (shop, circle->records[PART_SHOPS])
        resolve_shop(circle, (Shop *)*shop);
    circle_play_resets(circle);
    circle_walk(circle);
    return true;
}

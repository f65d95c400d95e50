#include "circle.h"

const char *const part_nouns[PARTS] = {"zone", "room", "mob", "object", "shop", "trigger", "quest"};

const char *const loss_labels[LOSS_COUNT] = {
    [LOSS_SPECIAL] = "special procedure, which runs only if data/specials.yaml has it",
    [LOSS_OVER_LIMIT] = "reset past its limit, which loads nothing",
    [LOSS_DEPENDENT] = "reset that depends on one that loads nothing",
    [LOSS_REMOVAL] = "reset that clears away what is not spawned there",
    [LOSS_POSITION] = "equipment worn in a place other than its own, now in its own",
    [LOSS_UNEVEN_DOOR] = "door whose sides differ in key or state, now the stricter",
    [LOSS_FALSE_DOOR] = "door that leads nowhere, now only a description",
    [LOSS_HIDDEN_TEXT] = "extra description with no keyword of its own",
};

static uint64_t slot_of(int vnum)
{
    return (uint64_t)(uint32_t)vnum + 1;
}

void *circle_find(const Circle *circle, Part part, int vnum)
{
    return map_get(&circle->by_vnum[part], slot_of(vnum));
}

void circle_add(Circle *circle, Part part, CircleRecord *record)
{
    const CircleRecord *first = circle_find(circle, part, record->vnum);
    if (first) {
        diag_warning(circle->diags, record->where, "%s %d is left out: %s:%d has that number",
                     part_nouns[part], record->vnum, first->where.file, first->where.line);
        circle_discard(part, record);
        return;
    }
    map_put(&circle->by_vnum[part], slot_of(record->vnum), record);
    ARRAY_PUSH(circle->records[part]) = record;
}

void circle_discard(Part part, CircleRecord *record)
{
    if (part == PART_ZONES) {
        Zone *zone = (Zone *)record;
        ARRAY_FREE(zone->resets);
        ARRAY_FREE(zone->limits);
        for (Part member = 0; member < PARTS; member++)
            ARRAY_FREE(zone->members[member]);
    } else if (part == PART_ROOMS) {
        Room *room = (Room *)record;
        ARRAY_FREE(room->spawns);
        ARRAY_FREE(room->neighbours);
        ARRAY_FREE(room->variables);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            free(room->exits[direction]);
    } else if (part == PART_MOBS) {
        ARRAY_FREE(((Mob *)record)->abilities);
    } else if (part == PART_OBJECTS) {
        ARRAY_FREE(((Object *)record)->applies);
    } else if (part == PART_SHOPS) {
        Shop *shop = (Shop *)record;
        ARRAY_FREE(shop->products);
        ARRAY_FREE(shop->types);
        ARRAY_FREE(shop->rooms);
        ARRAY_FREE(shop->conditions);
    }
    ARRAY_FREE(record->triggers);
    ARRAY_FREE(record->extras);
    free(record);
}

const char *circle_keep(Circle *circle, char *text)
{
    return ARRAY_PUSH(circle->texts) = text;
}

void circle_note_loss(Circle *circle, Loss loss, Where where)
{
    circle->losses[loss]++;
    buffer_printf(&circle->loss_notes, "%s:%d: %s\n", where.file, where.line, loss_labels[loss]);
}

void circle_free(Circle *circle)
{
    for (Part part = 0; part < PARTS; part++) {
        EACH (record, circle->records[part])
            circle_discard(part, *record);
        ARRAY_FREE(circle->records[part]);
        map_free(&circle->by_vnum[part]);
    }
    EACH (spawn, circle->spawns) {
        ARRAY_FREE((*spawn)->contents);
        ARRAY_FREE((*spawn)->triggers);
        ARRAY_FREE((*spawn)->variables);
        free(*spawn);
    }
    ARRAY_FREE(circle->spawns);
    strings_free(&circle->texts);
    ARRAY_FREE(circle->lib);
    buffer_free(&circle->loss_notes);
}

/* walk.c - finds the zones that players enter or leave only by a script, a spell or dying. The old
 * game allowed those, so they are marked, or every start would warn of them. */
#include "circle.h"

#include "import/vocabulary.h"

static bool is_open(const Circle *circle, const Room *room)
{
    const Zone *zone = room->record.zone;
    return !(zone->record.flags & BIT(ZONE_CLOSED)) || zone == circle->start->record.zone;
}

void circle_walk(Circle *circle)
{
    Records queue = {0};
    circle->start->is_reached = true;
    ARRAY_PUSH(queue) = &circle->start->record;
    for (uint32_t i = 0; i < queue.count; i++) {
        Room *room = (Room *)queue.items[i];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Room *to = room->exits[direction] ? room->exits[direction]->to : NULL;
            if (!to || !is_open(circle, to))
                continue;
            ARRAY_PUSH(to->neighbours) = &room->record;
            if (!to->is_reached)
                ARRAY_PUSH(queue) = &to->record;
            to->is_reached = true;
        }
    }
    queue.count = 1;
    circle->start->leads_back = true;
    for (uint32_t i = 0; i < queue.count; i++) {
        const Room *room = (const Room *)queue.items[i];
        EACH (from, room->neighbours) {
            if (!((Room *)*from)->leads_back)
                ARRAY_PUSH(queue) = *from;
            ((Room *)*from)->leads_back = true;
        }
    }
    ARRAY_FREE(queue);
    EACH (room, circle->records[PART_ROOMS])
        (*room)->zone->is_scripted |=
            !((Room *)*room)->leads_back && is_open(circle, (Room *)*room);
}

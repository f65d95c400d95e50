/* resets.c - plays each zone's resets once, as a boot does. What they load becomes the spawns,
 * and their limits stay with the zone, for later resets. */
#include "circle.h"

#include "import/vocabulary.h"

#include <assert.h>

enum { MAX_DEPTH = 8, MAX_CONTENTS = 1000 };

typedef struct {
    Circle *circle;
    Zone *zone;
    const Reset *reset;
    Spawn *mob;     /* of the last M, if that loaded one */
    Spawn *object;  /* the last that was loaded */
    bool is_faulty; /* whether this reset has been warned of */
} Run;

static void *find(Run *run, Part part, int argument)
{
    int vnum = run->reset->arguments[argument];
    void *found = circle_find(run->circle, part, vnum);
    run->is_faulty |= !found;
    if (!found)
        diag_warning(run->circle->diags, run->reset->where, "reset is left out: there is no %s %d",
                     part_nouns[part], vnum);
    return found;
}

static bool lose(Run *run, Loss loss)
{
    circle_note_loss(run->circle, loss, run->reset->where);
    return false;
}

static bool refuse(Run *run, const char *why)
{
    diag_warning(run->circle->diags, run->reset->where, "reset is left out: %s", why);
    run->is_faulty = true;
    return false;
}

/* Some games write -1 for no limit. */
static int limit_of(const Reset *reset)
{
    return reset->arguments[1] < 0 ? INT32_MAX : reset->arguments[1];
}

/* Of a zone's limits for one thing, the highest counts. */
static void note_limit(Run *run, const Thing *thing, bool is_contained)
{
    Limit *limit = NULL;
    EACH (known, run->zone->limits)
        if (known->thing == &thing->record)
            limit = known;
    if (!limit)
        *(limit = &ARRAY_PUSH(run->zone->limits)) = (Limit){&thing->record, 0, true};
    limit->is_contained &= is_contained;
    if (limit_of(run->reset) > limit->most)
        limit->most = limit_of(run->reset);
}

/* NULL if the world has as many as the reset allows. */
static Spawn *load(Run *run, Thing *thing, Spawns *list)
{
    if (thing->loaded >= limit_of(run->reset)) {
        lose(run, LOSS_OVER_LIMIT);
        return NULL;
    }
    thing->loaded++;
    Spawn *spawn = NEW(Spawn);
    *spawn = (Spawn){thing, .is_mob = run->reset->command == 'M', .size = 1};
    ARRAY_PUSH(run->circle->spawns) = spawn;
    run->object = spawn->is_mob ? NULL : spawn;
    return ARRAY_PUSH(*list) = spawn;
}

static Spawn *load_in_room(Run *run, Thing *thing)
{
    Room *room = find(run, PART_ROOMS, 2);
    Spawn *spawn = room ? load(run, thing, &room->spawns) : NULL;
    if (!spawn || run->zone->mode == RESET_NEVER)
        return spawn;
    if (room->record.zone != run->zone || (!spawn->is_mob && object_is_cash((Object *)thing)))
        spawn->minutes = run->zone->minutes;
    else
        note_limit(run, thing, false);
    return spawn;
}

static bool load_inside(Run *run, Object *object, Spawn *holder)
{
    if (!holder)
        return lose(run, LOSS_DEPENDENT);
    int depth = 1;
    const Spawn *outermost = holder;
    for (; outermost->holder; outermost = outermost->holder)
        depth++;
    if (depth > MAX_DEPTH)
        return refuse(run, "containers are more than 8 deep");
    if (outermost->size > MAX_CONTENTS)
        return refuse(run, "its holder has 1,000 things already");
    if (!(object->latest = load(run, &object->thing, &holder->contents)))
        return false;
    object->latest->holder = holder;
    if (!object_is_cash(object))
        note_limit(run, &object->thing, true);
    for (; holder; holder = holder->holder)
        holder->size++;
    return true;
}

static bool equip(Run *run, Object *object)
{
    if (!load_inside(run, object, run->mob))
        return false;
    int position = run->reset->arguments[2];
    Label slot = object_slot(object), place = word_at(equipment_words, position);
    if (position < 0 || position >= EQUIPMENT_PLACES) {
        diag_warning(run->circle->diags, run->reset->where,
                     "there is no place %d to wear a thing, so it is carried", position);
        return true;
    }
    if (*slot.text && strcmp(slot.text, place.text) != 0)
        lose(run, LOSS_POSITION);
    object->latest->position = position;
    object->latest->is_worn = true;
    ((Mob *)run->mob->thing)->is_equipped = true;
    return true;
}

/* A keeper was given one of each ware, which `stock` now stands for. */
static bool is_ware(const Run *run, const Object *object)
{
    const Shop *shop = run->mob ? ((const Mob *)run->mob->thing)->shop : NULL;
    if (shop)
        EACH (vnum, shop->products)
            if (*vnum == object->thing.record.vnum)
                return true;
    return false;
}

static bool load_object(Run *run, bool may_run)
{
    Object *object = find(run, PART_OBJECTS, 0);
    if (!object)
        return false;
    const Object *container = run->reset->command == 'P' ? find(run, PART_OBJECTS, 2) : NULL;
    Spawn *holder = container ? container->latest : NULL;
    object->latest = run->object = NULL;
    switch (run->reset->command) {
    case 'O':
        return may_run ? !!(object->latest = load_in_room(run, &object->thing))
                       : lose(run, LOSS_DEPENDENT);
    case 'G':
        return is_ware(run, object) || load_inside(run, object, run->mob);
    case 'E':
        return equip(run, object);
    default:
        if (container && object_is_cash(container))
            return refuse(run, "money cannot hold anything");
        return container && load_inside(run, object, holder);
    }
}

static bool set_door(Run *run)
{
    const Room *room = find(run, PART_ROOMS, 0);
    if (!room)
        return false;
    int direction = run->reset->arguments[1], state = run->reset->arguments[2];
    Passage *exit = direction >= 0 && direction < DIRECTIONS ? room->exits[direction] : NULL;
    if (!exit || (!exit->door && state != DOOR_OPEN))
        return refuse(run, "there is no door in that direction");
    if (state < DOOR_OPEN || state > DOOR_LOCKED)
        return refuse(run, "a door's state is 0, 1 or 2");
    exit->state = state;
    return true;
}

/* Sets one of the two to what a T or V is for. */
static bool find_owner(Run *run, Room **room, Spawn **spawn)
{
    enum { MOB, OBJECT, ROOM };
    int owner = run->reset->arguments[0];
    *room = owner == ROOM ? find(run, PART_ROOMS, 2) : NULL;
    *spawn = owner == MOB ? run->mob : owner == OBJECT ? run->object : NULL;
    if (*room || *spawn)
        return true;
    if (owner != ROOM)
        lose(run, LOSS_DEPENDENT);
    return false;
}

static bool set_variable(Run *run)
{
    Room *room;
    Spawn *spawn;
    if (!run->reset->variable)
        return refuse(run, "a variable needs a name and a value");
    if (!find_owner(run, &room, &spawn))
        return false;
    Variables *variables = room ? &room->variables : &spawn->variables;
    ARRAY_PUSH(*variables) = run->reset;
    return true;
}

static bool attach(Run *run)
{
    Room *room;
    Spawn *spawn;
    const CircleRecord *trigger = find(run, PART_TRIGGERS, 1);
    if (!trigger || !find_owner(run, &room, &spawn))
        return false;
    assert(room || spawn);
    Integers *triggers = spawn ? &spawn->triggers : &room->record.triggers;
    if (spawn && !triggers->count) {
        /* A spawn can change attributes, but has the logics of its template. */
        CircleRecord *kind = (CircleRecord *)&spawn->thing->record;
        kind->gains_triggers = true;
        EACH (vnum, kind->triggers)
            ARRAY_PUSH(*triggers) = *vnum;
    }
    EACH (vnum, *triggers)
        if (*vnum == trigger->vnum)
            return true;
    ARRAY_PUSH(*triggers) = trigger->vnum;
    return true;
}

/* R before O keeps copies from piling up, which a spawn does anyway. */
static void check_removal(Circle *circle, const Reset *reset)
{
    const Room *room = circle_find(circle, PART_ROOMS, reset->arguments[0]);
    if (room)
        EACH (spawn, room->spawns)
            if (!(*spawn)->is_mob && (*spawn)->thing->record.vnum == reset->arguments[1])
                return;
    circle_note_loss(circle, LOSS_REMOVAL, reset->where);
}

/* What is given, worn or put depends on its holder alone, so one missing sword does not cost a
 * guard the rest of his kit. */
static bool play(Run *run, bool may_run)
{
    switch (run->reset->command) {
    case 'M': {
        Thing *mob = find(run, PART_MOBS, 0);
        run->mob = mob && may_run ? load_in_room(run, mob) : NULL;
        return mob && !may_run ? lose(run, LOSS_DEPENDENT) : !!run->mob;
    }
    case 'm':
        run->mob = NULL;
        return false;
    case '*':
        return false;
    case 'D':
        return may_run ? set_door(run) : lose(run, LOSS_DEPENDENT);
    case 'R':
        return may_run;
    case 'T':
        return may_run ? attach(run) : lose(run, LOSS_DEPENDENT);
    case 'V':
        return may_run ? set_variable(run) : lose(run, LOSS_DEPENDENT);
    default:
        return load_object(run, may_run);
    }
}

void circle_play_resets(Circle *circle)
{
    EACH (zone, circle->records[PART_ZONES]) {
        Run run = {circle, (Zone *)*zone};
        bool last_ran = false;
        EACH (reset, run.zone->resets) {
            run.reset = reset;
            run.is_faulty = false;
            last_ran = play(&run, last_ran || !reset->is_conditional);
            circle->resets.lost += run.is_faulty;
        }
        EACH (reset, run.zone->resets)
            if (reset->command == 'R')
                check_removal(circle, reset);
    }
}

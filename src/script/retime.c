/* retime.c - gives repeating timers the intervals that an edited `Start` asks for.
 *
 * Start runs once for an entity, so it cannot simply run again. It gets a dry run instead: run, and
 * undone. A record has a hash of each file as it last loaded, so only edited logics get one,
 * whether the edit came with a reload or a restart.
 */
#include "vm.h"

#include "base/text.h"
#include "game/task.h"
#include "world/timer.h"

#define HASHES_RECORD "logic hashes"

void retime_note(Vm *vm, Schedule schedule)
{
    if (vm->dry_run && schedule.every && schedule.name)
        ARRAY_PUSH(*vm->dry_run) = (Interval){
            id_from_owner(KIND_TIMER, schedule.owner ? schedule.owner->id : 0, schedule.name),
            schedule.every};
}

static int retime_entity(Vm *vm, const LuaLogic *logic, Entity *entity)
{
    Game *game = vm->game;
    World *world = game->world;
    Intervals wanted = {0};
    task_begin(game, NULL);
    Mark mark = task_mark(game);
    vm->dry_run = &wanted;
    logic_tell_one(game, entity, logic->logic.name,
                   &(Event){ON_START, .entity = entity, .logic = logic->logic.name});
    vm->dry_run = NULL;
    task_rewind(game, mark);
    int count = 0;
    EACH (interval, wanted) {
        Entity *timer = world_find(world, interval->timer);
        int64_t every = as_integer(entity_field(timer, FIELD_EVERY));
        if (!every || every == interval->every)
            continue;
        count++;
        entity_set_field(world, timer, FIELD_EVERY, value_integer(interval->every));
        if (timer_due(timer) > world->clock + interval->every)
            entity_set_field(world, timer, FIELD_DUE,
                             value_integer(world->clock + interval->every));
    }
    ARRAY_FREE(wanted);
    return task_end(game) ? count : 0;
}

static void retime_logic(Vm *vm, const LuaLogic *logic, Diagnostics *diags)
{
    World *world = vm->game->world;
    IdList owners = {0};
    EACH (pending, world->timers) {
        EntityId owner = as_entity(entity_field(pending->timer, FIELD_OWNER));
        if (owner && as_integer(entity_field(pending->timer, FIELD_EVERY)))
            ARRAY_PUSH(owners) = owner;
    }
    order_ids_uniquely(&owners);
    int count = 0;
    EACH (id, owners) {
        Entity *owner = world_find(world, *id);
        if (table_lists(entity_field(owner, FIELD_STARTED), logic->logic.name))
            count += retime_entity(vm, logic, owner);
    }
    ARRAY_FREE(owners);
    if (count)
        diag_warning(diags, (Where){logic->file->path},
                     "%d running timer%s the interval that Start now gives", count,
                     count == 1 ? " takes" : "s take");
}

void retime_edited(Vm *vm, Diagnostics *diags)
{
    Game *game = vm->game;
    EntityId id = id_from_key(KIND_RECORD, HASHES_RECORD);
    EACH (each, vm->logics) {
        const LuaLogic *logic = *each;
        if (!logic->base_handlers[ON_START] || file_is_stock(logic->file))
            continue;
        Value hash = value_integer((int64_t)text_hash(logic->file->text)),
              known = entity_get(world_find(game->world, id), logic->logic.name);
        if (value_equal(hash, known))
            continue;
        if (known.type != VALUE_NIL)
            retime_logic(vm, logic, diags);
        task_begin(game, NULL);
        entity_set(game->world, entity_keyed(game->world, KIND_RECORD, HASHES_RECORD),
                   logic->logic.name, hash);
        task_end(game);
    }
}

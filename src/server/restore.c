/* restore.c - `restorecharacter`: brings one character back from a backup, while play goes on.
 *
 * A job backs up the present state, so that the command can itself be undone, and reads the
 * character, its things and their timers from the backup. One task then puts those back under
 * their old ids, which is what keeps references between them whole. An id that is now in use
 * elsewhere means that the thing has changed hands, so it is left where it is.
 */
#include "server.h"

#include "base/disk.h"
#include "base/log.h"
#include "base/text.h"
#include "game/commands/commands.h"
#include "game/item.h"
#include "game/spawn.h"
#include "server/backups.h"
#include "store/backup.h"
#include "store/files.h"

#define UNDO_LABEL "before"

typedef struct {
    EntityId id;
    Value own;
} Copy;

typedef struct {
    Job job;
    uint64_t asker; /* a session's number */
    char *state, *backup, *undo, *name;

    Buffer problem;
    ARRAY(Copy) things; /* the character, and then each item after its holder */
    ARRAY(Copy) timers; /* with FIELD_DUE as the time that was left */
    ARRAY(Copy) records;
    int64_t identity; /* of the account */
    uint64_t last_serial;
} Restoring;

static void copy_things(Restoring *work, const Entity *thing, Map *ids)
{
    ARRAY_PUSH(work->things) = (Copy){thing->id, value_retain(thing->own)};
    map_put(ids, thing->id, work);
    EACH (item, *entity_items(thing))
        copy_things(work, *item, ids);
}

static void read_backup(Job *job)
{
    Restoring *work = (Restoring *)job;
    World *past = world_new();
    const Entity *character = backup_read(work->backup, past, &work->problem)
                                  ? account_find_character(past, work->name)
                                  : NULL;
    if (character && backups_have_room(work->state, &work->problem) &&
        backup_write(work->state, work->undo, &work->problem)) {
        Map ids = {0};
        copy_things(work, character, &ids);
        EACH (pending, past->timers) {
            if (!map_get(&ids, as_entity(entity_field(pending->timer, FIELD_OWNER))))
                continue;
            Value own = value_retain(pending->timer->own);
            table_put(&own, value_integer(FIELD_DUE), value_integer(pending->due - past->clock));
            ARRAY_PUSH(work->timers) = (Copy){pending->id, own};
        }
        map_free(&ids);
        EntityList records = {0};
        character_list_records(past, character->id, &records);
        EACH (record, records)
            ARRAY_PUSH(work->records) = (Copy){(*record)->id, value_retain((*record)->own)};
        ARRAY_FREE(records);
        work->identity = account_identity(account_of(past, character));
        work->last_serial = past->last_serial;
    }
    world_free(past);
}

/* What ties a thing to the rest of the world stays as it is now. */
static bool is_kept(Value key)
{
    int64_t field = as_integer(key);
    return field == FIELD_ACCOUNT || field == FIELD_ORIGIN || field == FIELD_INSIDE;
}

static Entity *put_back(World *world, Copy copy)
{
    Entity *entity = world_obtain(world, copy.id);
    Value present = value_retain(entity->own);
    EACH (pair, *as_table(copy.own))
        if (!is_kept(pair->key))
            world_write(world, entity, pair->key, value_retain(pair->value));
    EACH (pair, *as_table(present))
        if (!is_kept(pair->key) && table_find(copy.own, pair->key).type == VALUE_NIL)
            world_write(world, entity, pair->key, NIL);
    value_release(present);
    return entity;
}

static void put_back_timers(World *world, Restoring *work, const Map *restored)
{
    EntityList stale = {0};
    EACH (pending, world->timers)
        if (map_get(restored, as_entity(entity_field(pending->timer, FIELD_OWNER))))
            ARRAY_PUSH(stale) = pending->timer;
    EACH (timer, stale)
        entity_destroy(world, *timer);
    ARRAY_FREE(stale);
    EACH (timer, work->timers) {
        int64_t left = as_integer(table_at(timer->own, FIELD_DUE));
        table_put(&timer->own, value_integer(FIELD_DUE), value_integer(world->clock + left));
        if (map_get(restored, as_entity(table_at(timer->own, FIELD_OWNER))))
            put_back(world, *timer);
    }
}

/* Returns how many things were left out. */
static int64_t put_back_things(Game *game, Restoring *work, Entity *character)
{
    World *world = game->world;
    EntityList carried = {0};
    Map was_carried = {0}, restored = {0};
    item_list_within(character, &carried);
    EACH (item, carried)
        map_put(&was_carried, (*item)->id, *item);
    map_put(&restored, character->id, character);

    for (uint32_t i = 1; i < work->things.count; i++) {
        Copy copy = work->things.items[i];
        if (entity_exists(world_find(world, copy.id)) && !map_get(&was_carried, copy.id))
            continue;
        if (!map_get(&restored, as_entity(table_at(copy.own, FIELD_PLACE)))) /* its bag has gone */
            table_put(&work->things.items[i].own, value_integer(FIELD_PLACE),
                      entity_value(character));
        map_put(&restored, copy.id, put_back(world, work->things.items[i]));
    }
    EACH (item, carried)
        if (entity_exists(*item) && !map_get(&restored, (*item)->id))
            spawn_destroy(game, *item);
    put_back_timers(world, work, &restored);

    int64_t left_out = (int64_t)work->things.count - restored.used;
    ARRAY_FREE(carried);
    map_free(&was_carried);
    map_free(&restored);
    return left_out;
}

/* NULL if it may be done, or else the key of the reason. */
static const char *find_obstacle(Game *game, const Restoring *work, const Entity *account)
{
    const Entity *character = world_find(game->world, work->things.items[0].id);
    if (!account || account_identity(account) != work->identity ||
        work->last_serial > game->world->last_serial)
        return "restore.other_account";
    if (character)
        return character->place || character->session ? "restore.online" : NULL;
    if (account_find_character(game->world, work->name))
        return "restore.name_taken";
    return as_table(entity_get(account, "characters"))->count < MAX_CHARACTERS ? NULL
                                                                               : "restore.too_many";
}

static void restore(Game *game, Restoring *work, Session *asker)
{
    Copy *copy = &work->things.items[0];
    Entity *character = world_find(game->world, copy->id);
    Entity *account = character ? account_of(game->world, character)
                                : account_find_answerable(game->world, work->name);
    const char *obstacle = find_obstacle(game, work, account);
    if (obstacle) {
        remove(work->undo); /* there is nothing to undo */
        tell_session(asker, obstacle, ARGUMENTS({"name", work->name}));
        return;
    }
    Value name = value_retain(table_at(character ? character->own : copy->own, FIELD_NAME));
    Value room = table_at(copy->own, FIELD_PLACE);
    if (as_entity(room)) /* it was being played when the backup was made */
        table_put(&copy->own, value_integer(FIELD_RESTING), room);
    table_put(&copy->own, value_integer(FIELD_PLACE), NIL);
    table_put(&copy->own, value_integer(FIELD_NAME), name);

    task_begin(game, asker->character);
    Entity *restored = put_back(game->world, *copy);
    if (!character) { /* one that still exists keeps its records, such as its newer mail */
        account_add_character(game->world, account, restored, as_text(name));
        EACH (record, work->records)
            put_back(game->world, *record);
    }
    int64_t left_out = put_back_things(game, work, restored);
    tell_session(asker, "restore.done",
                 ARGUMENTS({"name", as_text(name)}, {"undo", strrchr(work->undo, '.') + 1}));
    if (left_out)
        tell_session(asker, "restore.left_out", ARGUMENTS({"count", DECIMAL(left_out)}));
    if (task_end(game))
        log_write(LOG_AUDIT, "%s was restored from %s", as_text(name), work->backup);
}

static void finish(Game *game, Job *job)
{
    Restoring *work = (Restoring *)job;
    Session *asker = job->cancelled ? NULL : session_find(game, work->asker);
    if (asker && work->things.count)
        restore(game, work, asker);
    else if (asker)
        tell_session(asker, work->problem.length ? "restore.failed" : "restore.absent",
                     ARGUMENTS({"name", work->name}, {"problem", buffer_text(&work->problem)}));
    if (asker)
        session_wait(asker, false);
    EACH (copy, work->things)
        value_release(copy->own);
    EACH (copy, work->timers)
        value_release(copy->own);
    EACH (copy, work->records)
        value_release(copy->own);
    ARRAY_FREE(work->records);
    ARRAY_FREE(work->things);
    ARRAY_FREE(work->timers);
    buffer_free(&work->problem);
    free(work->state);
    free(work->backup);
    free(work->undo);
    free(work->name);
    free(work);
}

/* Only the server's own files can be named, in full or by what follows the last dot. */
static char *find_backup(Game *game, const char *state, const char *wanted, Buffer *all)
{
    static const char *const labels[] = {"backup", UNDO_LABEL};
    char *found = NULL;
    for (size_t i = 0; i < COUNT(labels); i++) {
        glob_t files = files_list(state, labels[i], "*");
        for (size_t n = 0; n < files.gl_pathc; n++) {
            const char *name = strrchr(files.gl_pathv[n], '.') + 1;
            tell_join(game, all, name);
            if (!found &&
                (!strcmp(name, wanted) || !strcmp(disk_last_name(files.gl_pathv[n]), wanted)))
                found = memory_string(files.gl_pathv[n]);
        }
        globfree(&files);
    }
    return found;
}

/* The bytes are the character's name, a space, and the backup's name. */
static void begin(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)size;
    const Server *server = game->host.context;
    Buffer name = {0}, all = {0};
    char *state = files_resolve(server->options.data, NULL);
    const char *wanted = text_word(bytes, &name);
    char *backup = state ? find_backup(game, state, wanted, &all) : NULL;
    if (backup) {
        Restoring *work = NEW(Restoring);
        *work = (Restoring){{read_backup, finish},
                            session->number,
                            state,
                            backup,
                            files_unused_name(state, UNDO_LABEL),
                            buffer_take(&name)};
        session_wait(session, true);
        jobs_start(game->host.context, &work->job);
    } else {
        if (*wanted && all.length)
            tell_session(session, "restore.unknown", ARGUMENTS({"name", wanted}));
        tell_session(session, all.length ? "restore.which" : "restore.no_backups",
                     ARGUMENTS({"backups", buffer_text(&all)}));
        free(state);
    }
    buffer_free(&name);
    buffer_free(&all);
}

static Reply run_restorecharacter(Game *game, const Call *call)
{
    task_defer(game, begin, call->who->session, call->text, strlen(call->text));
    return REPLY_HANDLED;
}

const Command restore_command = {
    "restorecharacter",         .syntax = "NAME [BACKUP]", .example = "restorecharacter Bob",
    .level = LEVEL_ADMIN,       .in_full = true,           .typed_only = true,
    .run = run_restorecharacter};

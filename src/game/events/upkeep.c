/* upkeep.c - events that save, tidy and reload. Each is an effect outside the world. */
#include "events.h"

#include "game/game.h"

/* Keeps one cleanup within a task's limit of changes. */
enum { MAX_TIMERS_SWEPT = TASK_MAX_CHANGES / 5 };

static void force_to_disk(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)session, (void)bytes, (void)size;
    game->host.save(game->host.context);
}

bool save_state(Game *game, Event *event)
{
    (void)event;
    task_defer(game, force_to_disk, NULL, NULL, 0);
    return true;
}

static void compact(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)session, (void)bytes, (void)size;
    game->host.compact(game->host.context);
}

bool cleanup(Game *game, Event *event)
{
    (void)event;
    EntityList orphans = {0};
    EACH (pending, game->world->timers)
        if (orphans.count < MAX_TIMERS_SWEPT &&
            timer_state(game->world, pending->timer) == TIMER_ORPHANED)
            ARRAY_PUSH(orphans) = pending->timer;
    EACH (timer, orphans)
        entity_destroy(game->world, *timer);
    ARRAY_FREE(orphans);
    task_defer(game, compact, NULL, NULL, 0);
    return true;
}

/* Only a builder is shown file names and faults. */
static Session *asker_of(const Event *event)
{
    return event->table.type == VALUE_NIL && event->who ? event->who->session : NULL;
}

static void export_region(Game *game, Session *asker, const char *key, size_t size)
{
    (void)size;
    EACH (extension, game->extensions)
        if (extension->save_region)
            extension->save_region(extension->context, asker,
                                   world_find_key(game->world, KIND_REGION, key));
}

bool save_region(Game *game, Event *event)
{
    if (entity_is_dynamic(event->region))
        return game_refuse(game, "build.dynamic", NULL);
    const char *key = entity_key(event->region);
    task_defer(game, export_region, asker_of(event), key, strlen(key));
    return save_state(game, event);
}

static void start_reload(Game *game, Session *asker, const char *prefixes, size_t size)
{
    (void)size;
    game_reload(game, asker, prefixes);
}

bool reload_files(Game *game, Event *event)
{
    Buffer prefixes = {0};
    if (event->type == RELOAD_REGION)
        buffer_printf(&prefixes, "regions/%s.",
                      event->region ? entity_key(event->region) : event->content);
    else if (event->type == RELOAD_ITEMS)
        buffer_add_text(&prefixes, "templates/");
    else if (event->type == RELOAD_CHARACTERS)
        buffer_add_text(&prefixes, "templates/\ndialogs/");
    else if (event->type == RELOAD_COMMANDS)
        buffer_add_text(&prefixes, "commands/\nmodules/\ndata/");
    else if (event->type == RELOAD_LOGICS)
        buffer_add_text(&prefixes, "logics/\nmodules/\ndata/\nwindows/");
    task_defer(game, start_reload, asker_of(event), prefixes.data, prefixes.length);
    buffer_free(&prefixes);
    return true;
}

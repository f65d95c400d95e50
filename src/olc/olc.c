#include "olc.h"

#include "game/confinement.h"
#include "game/tell.h"
#include "olc/changeset.h"
#include "olc/save.h"

#define EXTENSION "building"

struct Building {
    Saver saver;
    Windows *windows;
    int64_t revision;
};

int64_t *building_revision(const Game *game)
{
    return &((Building *)game_extension(game, EXTENSION))->revision;
}

Saver *building_saver(const Game *game)
{
    return &((Building *)game_extension(game, EXTENSION))->saver;
}

Windows *building_windows(const Game *game)
{
    return ((Building *)game_extension(game, EXTENSION))->windows;
}

static void reloaded(void *context)
{
    ((Building *)context)->revision++;
    design_absorb(((Building *)context)->saver.game);
}

static void turn_ends(void *context)
{
    saver_note_journalled(&((Building *)context)->saver);
}

static void action(void *context, Entity *entity, const Event *event)
{
    describe_hear(((Building *)context)->windows, entity, event);
}

static void leaving(void *context, Session *session)
{
    describe_leave(((Building *)context)->windows, session);
}

static void entered(void *context, Session *session)
{
    describe_reopen(((Building *)context)->windows, session);
}

static void save_one(void *context, Session *asker, Entity *region)
{
    Saver *saver = &((Building *)context)->saver;
    if (asker && !confinement_allows(saver->game, asker->character, region))
        tell_session_text(asker, buffer_text(&saver->game->refusal));
    else if (region)
        saver_start(saver, asker, region);
}

static void save_all(Game *game, Session *asker, const char *bytes, size_t size)
{
    (void)bytes, (void)size;
    saver_start(building_saver(game), asker, NULL);
}

static Reply run_saveworld(Game *game, const Call *call)
{
    if (!confinement_allows_all(game, call->who) || !event_raise(game, &(Event){SAVE_DATABASES}))
        return REPLY_REFUSED;
    task_defer(game, save_all, call->who->session, NULL, 0);
    return REPLY_HANDLED;
}

static const Command saveworld = {"saveworld", .syntax = "", .level = LEVEL_BUILDER,
                                  .run = run_saveworld};

Building *building_new(Game *game, Script *script, Windows *windows)
{
    script_extend(script, (ScriptExtension){windows, &describe_library});
    Building *building = NEW(Building);
    building->saver.game = game;
    command_register(game, &saveworld);
    building->windows = windows;
    olc_register_commands(game);
    game_extend(game, (Extension){building, EXTENSION, .action = action, .entered = entered,
                                  .leaving = leaving, .reloaded = reloaded, .turn_ends = turn_ends,
                                  .save_region = save_one});
    handover_register(game, (HandoverPart){"editor", .questions = describe_questions});
    return building;
}

void building_free(Building *building)
{
    saver_free(&building->saver);
    free(building);
}

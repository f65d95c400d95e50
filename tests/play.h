/* play.h - for tests that type commands on a stage and check what players see. */
#pragma once
#include "test.h"

#include "base/log.h"
#include "game/account.h"
#include "story/stage.h"

/* FILES("world.yaml", "...", "regions/town.yaml", "...") */
#define FILES(...) ((const char *[]){__VA_ARGS__, NULL})

static inline Stage *open_source(ContentSource source)
{
    Diagnostics diags = {0};
    log_set_level(LOG_NOTHING);
    Stage *stage = stage_open(source, 1, &diags);
    if (!stage)
        fail_msg("%s", buffer_text(&diags.text));
    diag_free(&diags);
    return stage;
}

/* `files` is lent for the stage's life. */
static inline Stage *open_files(const char *const *files)
{
    return open_source((ContentSource){.files = files});
}

static inline void assert_not_loaded(const char *const *files, const char *reason)
{
    Diagnostics diags = {0};
    assert_null(stage_open((ContentSource){.files = files}, 1, &diags));
    assert_contains(buffer_text(&diags.text), reason);
    diag_free(&diags);
}

static inline Game *game_of(const Stage *stage)
{
    return stage_engine(stage)->game;
}

static inline Entity *character_of(const Player *player)
{
    return player->session->character;
}

static inline Player *join_as(Stage *stage, const char *name, Level level)
{
    Player *player = stage_join(stage, name);
    account_set_level(game_of(stage)->world, player->session->account, level);
    stage_end_turn(stage);
    stage_forget_output(stage);
    return player;
}

static inline Player *join(Stage *stage, const char *name)
{
    return join_as(stage, name, LEVEL_PLAYER);
}

/* Forgets what everyone was shown before, and returns the reply. */
static inline const char *types(Player *player, const char *line)
{
    stage_forget_output(player->stage);
    stage_type(player, line);
    return stage_take(player);
}

static inline void restart(Stage *stage)
{
    Diagnostics diags = {0};
    if (!stage_restart(stage, &diags))
        fail_msg("%s", buffer_text(&diags.text));
    diag_free(&diags);
}

#define ANSWERS(player, line, text) assert_contains(types(player, line), text)

/* These two use up what the player was shown. */
#define SEES(player, text) assert_contains(stage_take(player), text)
#define DOES_NOT_SEE(player, text) assert_lacks(stage_take(player), text)

/* docks.h - the small world that the game's tests play in, and logics written in C for it. */
#pragma once
#include "play.h"

#include "game/match.h"

#define DOCKS_WORLD "name: Docks\nstart: town/square\nplayers: [wanderer]\n"
#define DOCKS_TOWN                                                                                 \
    "name: Town\n"                                                                                 \
    "rooms:\n"                                                                                     \
    "  square:\n"                                                                                  \
    "    name: Square\n"                                                                           \
    "    description: Gulls.\n"                                                                    \
    "    exits: {west: inn, east: quay/pier}\n"                                                    \
    "    spawns:\n"                                                                                \
    "      - {character: warden, respawn: 60s}\n"                                                  \
    "      - {item: coin, quantity: 100}\n"                                                        \
    "      - {item: box, quantity: 2}\n"                                                           \
    "      - {item: shell, respawn: 10s}\n"                                                        \
    "  inn: {name: Inn, exits: {east: square}}\n"
#define DOCKS_QUAY "name: Quay\nrooms:\n  pier: {name: Pier, exits: {west: town/square}}\n"
#define DOCKS_TEMPLATES                                                                            \
    "items:\n"                                                                                     \
    "  coin: {name: a coin, plural: coins, stackable: true}\n"                                     \
    "  lantern: {name: a brass lantern, description: Dented.}\n"                                   \
    "  box: {name: a box}\n"                                                                       \
    "  shell: {name: a shell}\n"                                                                   \
    "characters:\n"                                                                                \
    "  wanderer: {name: a wanderer, attributes: {luck: 1}, items: {lantern: 1}}\n"                 \
    "  warden: {name: the warden, attributes: {accepts_gifts: true}, items: {coin: 5}}\n"

/* Where each text is in `docks_files`, for a test that edits it and reloads. */
enum { WORLD_TEXT = 1, TOWN_TEXT = 3, QUAY_TEXT = 5, TEMPLATES_TEXT = 7, MESSAGES_TEXT = 9 };

static const char *docks_files[11];
static Stage *stage;
static Game *game;

static inline int open_docks(void **state)
{
    memcpy(docks_files,
           FILES("world.yaml", DOCKS_WORLD, "regions/town.yaml", DOCKS_TOWN, "regions/quay.yaml",
                 DOCKS_QUAY, "templates/all.yaml", DOCKS_TEMPLATES, "messages.yaml", ""),
           sizeof docks_files);
    stage = open_files(docks_files);
    game = game_of(stage);
    return 0;
}

static inline int close_docks(void **state)
{
    stage_close(stage);
    return 0;
}

#define DOCKS_TEST(name) cmocka_unit_test_setup_teardown(name, open_docks, close_docks)

static inline void restart_docks(void)
{
    restart(stage);
    game = game_of(stage);
}

static inline Player *at_menu(const char *name)
{
    Player *player = stage_connect(stage);
    types(player, name);
    ANSWERS(player, STAGE_PASSWORD, "1) Enter the game");
    return player;
}

static inline Entity *near(const Player *player, const char *words)
{
    Entity *found = match_anywhere(game, character_of(player), words);
    assert_non_null(found);
    return found;
}

static inline void attach(Entity *entity, const char *logic)
{
    Value names = entity_logics(entity);
    table_push(&names, value_text(logic));
    logic_set_names(game, entity, names);
}

/* Raises the event as a task of its own. */
static inline bool happens(Event event)
{
    task_begin(game, NULL);
    bool happened = event_raise(game, &event);
    task_end(game);
    stage_end_turn(stage);
    return happened;
}

static inline int64_t count_in_world(const char *template)
{
    int64_t count = 0;
    EACH (slot, game->world->entities) {
        const Entity *item = slot->value;
        if (id_kind(slot->key) == KIND_ITEM && entity_exists(item) &&
            !strcmp(entity_key(item->template), template))
            count += entity_quantity(item);
    }
    return count;
}

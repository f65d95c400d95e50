/* Each line is Lua for an admin's `eval`. It reaches the sandbox, the API and their parsers:
 * patterns, markup, messages, dice and durations. */
#include "snapshot.h"

#include "base/text.h"
#include "game/account.h"

static const char *const files[] = {
    "world.yaml",
    "start: town/hall",
    "regions/town.yaml",
    "{name: Town, rooms: {yard: {name: Yard}, hall: {name: Hall, exits: {north: yard},\n"
    "  spawns: [{item: coin, quantity: 9}, {item: bag}, {character: rat}]}}}",
    "templates/things.yaml",
    "items: {coin: {name: a coin, stackable: true}, bag: {name: a bag, logics: container}}\n"
    "characters: {rat: {name: a rat}}",
    NULL,
};

static void play(Stage *stage, Buffer *input)
{
    Buffer line = {0};
    for (char *rest = input->data, *raw; rest && (raw = strtok_r(rest, "\n", &rest));) {
        buffer_truncate(&line, 0);
        buffer_add_text(&line, "eval ");
        text_clean(&line, raw, strlen(raw));
        stage_type(stage_player(stage, "Ann"), line.data);
    }
    stage_wait(stage, 2000);
    buffer_free(&line);
}

static void prepare(Stage *stage)
{
    account_set_level(stage_engine(stage)->world, stage_join(stage, "Ann")->session->account,
                      LEVEL_ADMIN);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snapshot_play(&(Scene){{.files = files}, prepare, play}, data, size);
    return 0;
}

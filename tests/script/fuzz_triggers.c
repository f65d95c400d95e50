/* Each input is a file of DG triggers, which is loaded and then set off. Whatever it holds,
 * the kit's own Lua may fail only by running out of budget. */
#include "snapshot.h"

#include "base/log.h"
#include "base/text.h"
#include "game/account.h"

static const char *files[] = {
    "triggers/0.trg",
    "",
    "world.yaml",
    "{start: town/hall_1, kits: [dg]}",
    "regions/town.yaml",
    "name: Town\n"
    "rooms:\n"
    "  hall_1: {name: Hall, logics: triggers, attributes: {triggers: [1]}, exits: {north: "
    "yard_2},\n"
    "    spawns: [{character: porter_1}, {item: bell_1}]}\n"
    "  yard_2: {name: Yard, exits: {south: hall_1}}\n",
    "templates/things.yaml",
    "characters: {porter_1: {name: a porter, logics: triggers, attributes: {triggers: [2]}}}\n"
    "items: {bell_1: {name: a bell, logics: triggers, attributes: {triggers: [3]}}}\n",
    NULL,
};

static void play(Stage *stage, Buffer *input)
{
    static const char *const lines[] = {"say hello", "get bell", "ring bell",
                                        "north",     "south",    "give bell to porter"};
    files[1] = buffer_text(input);
    stage_type(stage_player(stage, "Ann"), "reload");
    for (size_t i = 0; i < COUNT(lines); i++)
        stage_type(stage_player(stage, "Bob"), lines[i]);
    stage_wait(stage, 14000);

    const char *fault = buffer_text(&stage_engine(stage)->game->first_fault);
    if (*fault && !strstr(fault, "the script ran for too long") &&
        !strstr(fault, "the script used too much memory")) {
        fputs(fault, stderr);
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Stage *stage;
    if (!stage) {
        log_set_level(LOG_NOTHING);
        stage = snapshot_open((ContentSource){.files = files});
        account_set_level(stage_engine(stage)->world, stage_join(stage, "Ann")->session->account,
                          LEVEL_ADMIN);
        stage_join(stage, "Bob");
    }
    snapshot_play(stage, play, data, size);
    return 0;
}

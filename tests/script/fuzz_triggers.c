/* Each input is a file of DG triggers, which are attached and then set off. Whatever it holds,
 * the kit's own Lua may fail only by running out of budget. */
#include "snapshot.h"

#include "base/text.h"
#include "content/decode.h"
#include "game/account.h"

static const char *const files[] = {
    "triggers/0.trg",
    "",
    "world.yaml",
    "{start: town/hall_1, kits: [dg]}",
    "regions/town.yaml",
    "name: Town\n"
    "rooms:\n"
    "  hall_1: {name: Hall, exits: {north: yard_2},\n"
    "    spawns: [{character: porter_1}, {item: bell_1}]}\n"
    "  yard_2: {name: Yard, exits: {south: hall_1}}\n",
    "templates/things.yaml",
    "characters: {porter_1: {name: a porter}}\n"
    "items: {bell_1: {name: a bell}}\n",
    NULL,
};

static void play(Stage *stage, Buffer *input)
{
    static const char *const lines[] = {"say hello", "get bell", "ring bell",
                                        "north",     "south",    "give bell to porter"};
    static const char *const attachings[] = {"attach 1", "attach 2 porter", "attach 3 bell",
                                             "tstat 2", "triggers"};
    Diagnostics diags = {0};
    bool is_text = decode_text(input, "", &diags);
    diag_free(&diags);
    if (!is_text)
        return;
    /* The kit has not read the file yet, so there is no need of a reload. */
    const Draft *draft = content_current(stage_engine(stage)->content);
    SourceFile *file = draft_files(draft, "triggers/*.trg")->items, empty = *file;
    *file = (SourceFile){empty.path, empty.name, buffer_text(input), input->length};
    for (size_t i = 0; i < COUNT(attachings); i++)
        stage_type(stage_player(stage, "Ann"), attachings[i]);
    for (size_t i = 0; i < COUNT(lines); i++)
        stage_type(stage_player(stage, "Bob"), lines[i]);
    stage_wait(stage, 14000);
    *file = empty;

    const char *fault = buffer_text(&stage_engine(stage)->game->first_fault);
    if (*fault && !strstr(fault, "the script ran for too long") &&
        !strstr(fault, "the script used too much memory")) {
        fputs(fault, stderr);
        abort();
    }
}

static void prepare(Stage *stage)
{
    account_set_level(stage_engine(stage)->world, stage_join(stage, "Ann")->session->account,
                      LEVEL_ADMIN);
    stage_join(stage, "Bob");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snapshot_play(&(Scene){{.files = files}, prepare, play}, data, size);
    return 0;
}

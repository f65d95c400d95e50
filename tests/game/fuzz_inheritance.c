/* Damages the game's part of what an upgrade hands over, and then plays on. Each three bytes choose
 * one value, by its place among them all, and what to put there. */
#include "snapshot.h"

#include "game/account.h"
#include "game/handover.h"

static const char *const files[] = {
    "world.yaml",
    "{start: town/hall, kits: []}",
    "regions/town.yaml",
    "{name: Town, rooms: {hall: {name: Hall, spawns: [{item: bell}, {character: smith}]}}}",
    "templates/things.yaml",
    "{items: {bell: {name: a bell}}, characters: {smith: {name: the smith, dialog: smith}}}",
    "dialogs/smith.json",
    "{\"start\": {\"text\": \"Yes?\", \"choices\": [{\"text\": \"Hello.\", \"view\": \"start\"}]}}",
    "windows/form.lua",
    ("return {draw = function() return ui.window('Form', {\n"
     "  ui.entry('Word', {name = 'word'}), ui.button('Ring', {on_click = print})}) end}"),
    NULL,
};

static const char *const names[] = {"Ann", "Bob", "Cy", "Di"};
static const Buffer *harms; /* while an input plays */

static Value replacement(uint8_t choice, Value old)
{
    const int64_t integers[] = {0, 1, 2, -1, 1000, INT32_MAX};
    const char *const texts[] = {"", "x", "pager", "inventory", "login.name", "\x01"};
    int which = choice / 8;
    switch (choice % 8) {
    case 0:
        return NIL;
    case 1:
        return value_boolean(which % 2);
    case 2:
        return value_integer(integers[which % COUNT(integers)]);
    case 3:
        return value_integer((int64_t)((uint64_t)as_integer(old) + which - 16));
    case 4:
        return value_text(texts[which % COUNT(texts)]);
    case 5:
        return value_entity(id_make(which % 2 ? KIND_CHARACTER : KIND_ACCOUNT, which / 2));
    case 6:
        return value_entity(id_make(which % 2 ? KIND_ITEM : KIND_SCRATCH, which / 2));
    default:
        return table_new();
    }
}

/* Counts `place` down as it goes. */
static Value damage(Value value, int *place, uint8_t choice)
{
    if (value.type != VALUE_TABLE)
        return value_retain(value);
    Value copy = table_new();
    EACH (pair, *value.table)
        table_put(&copy, pair->key,
                  (*place)-- ? damage(pair->value, place, choice)
                             : replacement(choice, pair->value));
    return copy;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
Value __real_handover_write(Game *game);

Value __wrap_handover_write(Game *game)
{
    Value value = __real_handover_write(game);
    for (size_t at = 0; at + 3 <= harms->length; at += 3) {
        const uint8_t *three = (const uint8_t *)harms->data + at;
        int place = (three[0] << 8 | three[1]) % 512;
        Value damaged = damage(value, &place, three[2]);
        value_release(value);
        value = damaged;
    }
    return value;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void play(Stage *stage, Buffer *input)
{
    static const char *const lines[] = {"1", "secret-word", "secret-word", "drop it", "quit"};
    harms = input;
    Diagnostics diags = {0};
    bool is_up = stage_upgrade(stage, &diags);
    assert(is_up);
    diag_free(&diags);
    for (size_t i = 0; i < COUNT(lines); i++)
        for (size_t j = 0; j < COUNT(names); j++)
            stage_type(stage_player(stage, names[j]), lines[i]);
    stage_wait(stage, 1000);
}

/* Each player is in the middle of something. */
static void prepare(Stage *stage)
{
    Player *ann = stage_join(stage, "Ann"), *di = stage_connect(stage);
    account_set_level(stage_engine(stage)->world, ann->session->account, LEVEL_ADMIN);
    ann->is_browser = true;
    stage_type(ann, "get bell");
    stage_type(ann, "eval me:open_window('form')");
    assert(ann->packets.length);
    stage_type(stage_join(stage, "Bob"), "talk smith");
    stage_type(stage_join(stage, "Cy"), "password");
    stage_type(ann, "say hello");
    stage_type(di, di->name = memory_string("Di"));
    stage_type(di, "yes");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snapshot_play(&(Scene){{.files = files}, prepare, play}, data, size);
    return 0;
}

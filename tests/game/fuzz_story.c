/* Plays any bytes as a story. One that fails must say where. */
#include "snapshot.h"

#include "base/text.h"
#include "story/story.h"

static const char *const files[] = {
    "world.yaml",
    "start: town/hall",
    "regions/town.yaml",
    "{name: Town, rooms: {hall: {name: Hall, spawns: {item: coin, quantity: 9}}}}",
    "templates/things.yaml",
    "items: {coin: {name: a coin, plural: coins, stackable: true}}",
    NULL,
};

static void play(Stage *stage, Buffer *input)
{
    Buffer report = {0};
    bool passed = story_play(stage, "x", buffer_text(input), &report);
    assert(passed ? !report.length : text_starts_with(buffer_text(&report), "x:"));
    buffer_free(&report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snapshot_play(&(Scene){{.files = files}, NULL, play}, data, size);
    return 0;
}

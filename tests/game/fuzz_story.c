/* Plays any bytes as a story. One that fails must say where. */
#include "base/log.h"
#include "base/text.h"
#include "story/story.h"

#include <assert.h>

static const char *const files[] = {
    "world.yaml",
    "start: town/hall",
    "regions/town.yaml",
    "{name: Town, rooms: {hall: {name: Hall, spawns: {item: coin, quantity: 9}}}}",
    "templates/things.yaml",
    "items: {coin: {name: a coin, plural: coins, stackable: true}}",
    NULL,
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0}, report = {0};
    buffer_add(&text, data, size);
    log_set_level(LOG_NOTHING);
    bool passed = story_run((ContentSource){.files = files}, 1, "x", buffer_text(&text), &report);
    assert(passed ? !report.length : text_starts_with(buffer_text(&report), "x:"));
    buffer_free(&text);
    buffer_free(&report);
    return 0;
}

/* Plays in the market, but leaves out the lines that load the world again. One of those costs as
 * much as hundreds of others, so they are for fuzz_restarts.c. */
#include "market.h"

static bool loads_the_world(const char *line)
{
    return !strcmp(line, "R") || !strcmp(line, "U") || (*line == 'A' && strcasestr(line, "reload"));
}

static void play(Stage *stage, Buffer *input)
{
    Buffer kept = {0};
    for (char *rest = input->data, *line; rest && (line = strtok_r(rest, "\n", &rest));)
        if (!loads_the_world(line))
            buffer_printf(&kept, "%s\n", line);
    market_play(stage, &kept);
    buffer_free(&kept);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snapshot_play(&(Scene){{.files = market_files}, market_prepare, play}, data, size);
    return 0;
}

/* Any bytes on the web port of a world whose routes send back what they are given, as JSON and as a
 * page. The first says how many go in each write. */
#include "fuzz.h"
#include "snapshot.h"

#include "base/log.h"

static const char *const files[] = {
    "world.yaml",
    "{start: town/hall, limits: {commands_per_second: 0}}",
    "regions/town.yaml",
    "{name: Town, rooms: {hall: {name: Hall}}}",
    "routes/echo.lua",
    ("return {cors = true, GET = function(request) return {json = request} end,\n"
     "  POST = function(request) return {json = request} end,\n"
     "  PUT = function(request) return request.json end}"),
    NULL,
};

/* The stage is still open at the end, and a Value's pointer is not aligned. */
const char *__lsan_default_options(void) /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
{
    return "use_unaligned=1";
}

static void begin_turn(void *stage)
{
    stage_end_turn(stage);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!rig.net) {
        rig_start((NetOptions){0});
        log_set_level(LOG_NOTHING);
        Stage *stage = scene_open(&(Scene){{.files = files}});
        http_start(stage_engine(stage)->http, &rig.loop, rig.net, begin_turn, stage);
    }
    Peer *peer = fuzz_connect(true);
    fuzz_write(peer, data, size);
    fuzz_finish(peer);
    return 0;
}

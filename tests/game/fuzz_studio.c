/* Each line is the name of a studio request, a space and its JSON, from an admin. An answer must be
 * JSON, and a refusal must say why. The requests that read and write files are left out. */
#include "snapshot.h"
#include "strict_json.h"

#include "game/account.h"
#include "studio/files.h"
#include "studio/world.h"

static const char *const files[] = {
    "world.yaml",
    "start: town/hall",
    "regions/town.yaml",
    "{name: Town, rooms: {hall: {name: Hall, exits: {north: yard}}, yard: {name: Yard}}}",
    "templates/things.yaml",
    "{items: {coin: {name: a coin}}, characters: {rat: {name: a rat}}}",
    NULL,
};

static const StudioRequest *find_request(const char *name)
{
    const StudioRequest *tables[] = {build_requests, lookup_requests,   map_requests,
                                     thing_requests, overview_requests, vocabulary_requests};
    for (size_t i = 0; i < COUNT(tables); i++)
        for (const StudioRequest *request = tables[i]; request->name; request++)
            if (!strcmp(request->name, name))
                return request;
    return NULL;
}

static int64_t no_backup(void *context)
{
    (void)context;
    return -1;
}

static void ask(Stage *stage, const StudioRequest *request, json_object *arguments)
{
    Engine *engine = stage_engine(stage);
    const Session *session = stage_player(stage, "Ann")->session;
    StudioCall call = {request,
                       engine,
                       engine->game,
                       {.backup_age = no_backup},
                       .who = session->character,
                       .account = session->account,
                       .arguments = arguments};
    buffer_add_byte(&call.out, '{');
    buffer_add_byte(&call.details, '{');
    buffer_truncate(&engine->game->refusal, 0);
    bool went_well = request->run(&call);
    assert(went_well || engine->game->refusal.length);
    Buffer *body = went_well ? &call.out : &call.details;
    buffer_add_byte(body, '}');
    assert(is_strict_json(body->data));
    buffer_free(&call.out);
    buffer_free(&call.details);
    stage_end_turn(stage);
}

static void play(Stage *stage, Buffer *input)
{
    for (char *rest = input->data, *line; (line = strsep(&rest, "\n"));) {
        const StudioRequest *request = find_request(strsep(&line, " "));
        json_object *arguments = line ? json_tokener_parse(line) : NULL;
        if (request && json_object_is_type(arguments, json_type_object))
            ask(stage, request, arguments);
        json_object_put(arguments);
    }
}

static void prepare(Stage *stage)
{
    account_set_level(stage_engine(stage)->world, stage_join(stage, "Ann")->session->account,
                      LEVEL_ADMIN);
    stage_type(stage_join(stage, "Bob"), "bug the hall leaks");
    stage_type(stage_player(stage, "Bob"), "report Ann she is rude");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snapshot_play(&(Scene){{.files = files}, prepare, play}, data, size);
    return 0;
}

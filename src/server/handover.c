/* handover.c - the two sides of an upgrade's exec.
 *
 * The old program leaves a file in memory, whose descriptor is named in the environment. It holds a
 * line of JSON, with the version, the locks and the sockets, and then the game's part as one value
 * in the store's encoding. The store is not closed: the new program finds it as after a kill, with
 * every change synced, but its locks are never let go.
 */
#include "upgrade.h"

#include "base/log.h"
#include "base/text.h"
#include "game/handover.h"

#include "net/address.h"
#include "store/files.h"
#include "world/codec.h"

#include <errno.h>
#include <fcntl.h>
#include <json.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define VARIABLE "MUDLARK_HANDOVER"

static uint64_t number_of(void *session)
{
    return ((Session *)session)->number;
}

static void *resumed(void *server, Connection *connection, const char *text, uint64_t number)
{
    return handover_reopen(((Server *)server)->engine->game, number, connection, text,
                           address_group_of(text));
}

static const PlayerNumbers numbers = {number_of, resumed};

static int64_t now_ms(void)
{
    return (int64_t)(uv_hrtime() / 1000000);
}

static void set_number(json_object *manifest, const char *name, int64_t number)
{
    json_object_object_add(manifest, name, json_object_new_int64(number));
}

static int64_t number_in(const json_object *manifest, const char *name)
{
    return json_object_get_int64(json_object_object_get(manifest, name));
}

/* Returns a descriptor that survives an exec, or -1. */
static int write_file(json_object *manifest, Game *game)
{
    Buffer bytes = {0};
    buffer_add_text(&bytes, json_object_to_json_string_ext(manifest, JSON_C_TO_STRING_PLAIN));
    buffer_add_byte(&bytes, '\n');
    Value value = handover_write(game);
    codec_put_value(&bytes, value);
    value_release(value);
    int file = memfd_create("mudlark-handover", 0);
    if (file >= 0 && write(file, bytes.data, bytes.length) != (ssize_t)bytes.length) {
        close(file);
        file = -1;
    }
    buffer_free(&bytes);
    return file;
}

/* A relay may last for weeks, and must not keep a second world in memory. */
static void shed_world(void *world)
{
    world_free(world);
    malloc_trim(0);
}

static void exec_with_file(Server *server, const char *program, int file, Buffer *problem)
{
    ARRAY(char *) environment = {0};
    ARRAY_PUSH(environment) = memory_printf(VARIABLE "=%d", file);
    for (char **variable = environ; *variable; variable++)
        ARRAY_PUSH(environment) = *variable;
    ARRAY_PUSH(environment) = NULL;
    execve(program, server->options.arguments, environment.items);
    problem_cannot(problem, "run", program);
    free(environment.items[0]);
    ARRAY_FREE(environment);
}

static void exec_with_locks(Server *server, const char *program, json_object *manifest,
                            Buffer *problem)
{
    int locks[STORE_LOCKS];
    store_locks(server->store, locks);
    json_object *list = json_object_new_array();
    json_object_object_add(manifest, "locks", list);
    for (int i = 0; i < STORE_LOCKS; i++) {
        json_object_array_add(list, json_object_new_int(locks[i]));
        fcntl(locks[i], F_SETFD, 0);
    }
    int file = write_file(manifest, server->engine->game);
    if (file < 0) {
        problem_cannot(problem, "write", "what is to be handed over");
    } else {
        exec_with_file(server, program, file, problem);
        close(file);
    }
    for (int i = 0; i < STORE_LOCKS; i++)
        fcntl(locks[i], F_SETFD, FD_CLOEXEC);
}

void handover_exec(Server *server, const char *program, uint64_t asker, Buffer *problem)
{
    json_object *manifest = json_object_new_object(), *sockets = json_object_new_object();
    set_number(manifest, "version", HANDOVER_VERSION);
    set_number(manifest, "paused_at", now_ms());
    set_number(manifest, "asker", (int64_t)asker);
    json_object_object_add(manifest, "net", sockets);

    net_drop_busy(server->net);
    turn_end_and_sync(server);
    Departure *departure = net_depart(server->net, numbers, sockets, problem);
    if (departure) {
        if (net_start_relay(departure, shed_world, server->engine->world, problem))
            exec_with_locks(server, program, manifest, problem);
        net_stay(departure);
    }
    json_object_put(manifest);
}

static bool parse(Inheritance *inheritance, const char *bytes, size_t size)
{
    const char *end = memchr(bytes, '\n', size);
    json_tokener *tokener = json_tokener_new();
    inheritance->manifest = end ? json_tokener_parse_ex(tokener, bytes, (int)(end - bytes)) : NULL;
    json_tokener_free(tokener);
    return number_in(inheritance->manifest, "version") == HANDOVER_VERSION &&
           codec_decode((Bytes){end + 1, bytes + size}, &inheritance->game);
}

bool inheritance_read(Inheritance *inheritance, Buffer *problem)
{
    const char *number = getenv(VARIABLE);
    if (!number)
        return true;
    int file = (int)strtol(number, NULL, 10);
    unsetenv(VARIABLE);
    struct stat status;
    char *bytes = fstat(file, &status)
                      ? MAP_FAILED
                      : mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    if (bytes == MAP_FAILED)
        return problem_cannot(problem, "read", "what was handed over");
    bool is_understood = parse(inheritance, bytes, status.st_size);
    munmap(bytes, status.st_size);
    close(file);
    if (!is_understood)
        return problem_say(problem, "what was handed over is in an unknown format");
    const json_object *locks = json_object_object_get(inheritance->manifest, "locks");
    for (size_t i = 0; i < json_object_array_length(locks); i++)
        files_inherit_lock(json_object_get_int(json_object_array_get_idx(locks, i)));
    return true;
}

json_object *inheritance_of_net(const Inheritance *inheritance)
{
    return json_object_object_get(inheritance->manifest, "net");
}

void inheritance_take_up(Inheritance *inheritance, Server *server)
{
    if (!inheritance->manifest)
        return;
    handover_begin(server->engine->game, inheritance->game);
    inheritance->game = NIL;
    uv_update_time(&server->loop);
    net_arrive(server->net, numbers, inheritance_of_net(inheritance));
}

void inheritance_announce(const Inheritance *inheritance, Server *server, const char *setback)
{
    if (!inheritance->manifest)
        return;
    Game *game = server->engine->game;
    int64_t pause = now_ms() - number_in(inheritance->manifest, "paused_at");
    log_write(LOG_NOTICE, "Upgraded to Mudlark %s, with %u connected. Play paused for %lld ms",
              server->options.version, game->sessions.used, (long long)pause);
    uint64_t asker = number_in(inheritance->manifest, "asker");
    upgrade_tell(game, asker, "upgrade.done",
                 ARGUMENTS({"version", server->options.version}, {"count", DECIMAL(pause)}));
    if (*setback) {
        log_write(LOG_ERROR, "%s", setback);
        upgrade_tell(game, asker, "upgrade.port_closed", ARGUMENTS({"reason", setback}));
    }
}

void inheritance_free(Inheritance *inheritance)
{
    json_object_put(inheritance->manifest);
    value_release(inheritance->game);
}

/* dry_run.c - the new program's proof that it can take over, while the old one still serves. */
#include "upgrade.h"

#include "base/log.h"
#include "base/text.h"
#include "content/draft.h"
#include "store/backup.h"
#include "store/files.h"
#include "store/lineage.h"

#include <sys/resource.h>
#include <time.h>

enum { NICENESS = 10 };

/* Nothing that a script starts may reach outside. */
static void drop_job(void *context, Job *job)
{
    (void)context, (void)job;
}

static void do_nothing(void *context)
{
    (void)context;
}

/* The running server has its ports, so any other stands in for one of those. */
static void avoid(int *port, const char *running)
{
    for (const char *at = running; (at = strchr(at, ':')); at++)
        if (*port != NET_OFF && strtol(at + 1, NULL, 10) == *port)
            *port = 0;
}

static bool can_listen(Server *server, const Draft *draft, const char *running, Buffer *problem)
{
    NetOptions options;
    if (!server_net_options(server, draft, &options, problem))
        return false;
    avoid(&options.telnet_port, running);
    avoid(&options.tls_port, running);
    avoid(&options.web_port, running);
    return net_open(&server->loop, &options, (NetHandlers){0}, problem);
}

static bool try_to_start(Server *server, const char *running, Buffer *problem)
{
    if (strtol(running, NULL, 10) != HANDOVER_VERSION)
        return problem_say(problem, "it cannot take over from this version; restart instead");
    Engine *engine = server->engine;
    Diagnostics diags = {0};
    engine->content->shares_cache = true; /* what it adds makes the pause shorter */
    Draft *draft = content_read(engine->content, NULL, &diags);
    if (!draft)
        return problem_say(problem, "the world has errors:\n%s", buffer_text(&diags.text));
    const char *data = server->options.data;
    if (!lineage_check(data, problem) || !backup_read(data, engine->world, problem))
        return false;
    Host *host = &engine->game->host;
    host->start_job = drop_job;
    host->compact = do_nothing;
    game_set_time(engine->game, engine->world->clock, time(NULL));
    game_load(engine->game, draft, &diags);
    /* Last, so that a new port is open for only a moment. */
    return can_listen(server, content_current(engine->content), running, problem);
}

int dry_run_run(Server *server, const char *running)
{
    setpriority(PRIO_PROCESS, 0, NICENESS);
    log_set_level(LOG_NOTHING);
    Buffer problem = {0};
    bool passed = try_to_start(server, running, &problem);
    fputs(passed ? DRY_RUN_PASSED : buffer_text(&problem), stderr);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* jobs.c - runs the game's slow work on libuv's threads. */
#include "server.h"

#include <sys/resource.h>
#include <unistd.h>

/* A password hash takes 64 MiB, and the pool's other threads stay free for reloads. */
enum { MAX_HEAVY_JOBS = 2, WORKER_NICENESS = 10 };

typedef struct {
    uv_work_t request;
    Server *server;
    Job *job;
} Work;

static void run(uv_work_t *request)
{
    /* On Linux this is the one thread's, so play comes first where they share a core. */
    setpriority(PRIO_PROCESS, gettid(), WORKER_NICENESS);
    Job *job = ((Work *)request)->job;
    job->run(job);
}

static void finish(uv_work_t *request, int status)
{
    Work work = *(Work *)request;
    Server *server = work.server;
    free(request);
    server->heavy_running -= work.job->is_heavy;
    server->light_running -= !work.job->is_heavy;
    if (work.job->is_heavy && server->heavy_jobs.count) {
        Job *next = server->heavy_jobs.items[0];
        ARRAY_REMOVE(server->heavy_jobs, 0);
        jobs_start(server, next);
    }
    work.job->cancelled = status || server->is_stopping;
    work.job->finish(server_game(server), work.job);
}

void jobs_start(void *context, Job *job)
{
    Server *server = context;
    if (job->is_heavy && server->heavy_running == MAX_HEAVY_JOBS) {
        ARRAY_PUSH(server->heavy_jobs) = job;
        return;
    }
    server->heavy_running += job->is_heavy;
    server->light_running += !job->is_heavy;
    Work *work = NEW(Work);
    *work = (Work){.server = server, .job = job};
    uv_queue_work(&server->loop, &work->request, run, finish);
}

void jobs_cancel_waiting(Server *server)
{
    EACH (job, server->heavy_jobs) {
        (*job)->cancelled = true;
        (*job)->finish(server->engine->game, *job);
    }
    ARRAY_FREE(server->heavy_jobs);
}

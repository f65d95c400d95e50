#include "worker.h"

#include <pthread.h>
#include <signal.h>
#include <sys/eventfd.h>

struct Worker {
    WorkerFunction *job;
    void *context;
    Buffer problem;
    pthread_t thread;
    int bell;

    pthread_mutex_t mutex; /* guards the rest */
    pthread_cond_t woken, finished;
    WorkerState state;
    bool is_stopping;
};

static void *work(void *argument)
{
    Worker *worker = argument;
    pthread_mutex_lock(&worker->mutex);
    while (worker->state == WORKER_BUSY || !worker->is_stopping) {
        if (worker->state != WORKER_BUSY) {
            pthread_cond_wait(&worker->woken, &worker->mutex);
            continue;
        }
        pthread_mutex_unlock(&worker->mutex);
        bool ok = worker->job(worker->context, &worker->problem);
        pthread_mutex_lock(&worker->mutex);
        worker->state = ok ? WORKER_IDLE : WORKER_FAILED;
        /* Unlocked, or on one core the loop would wake only to wait for the mutex. */
        pthread_mutex_unlock(&worker->mutex);
        pthread_cond_signal(&worker->finished);
        if (worker->bell >= 0)
            eventfd_write(worker->bell, 1);
        pthread_mutex_lock(&worker->mutex);
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

Worker *worker_start(WorkerFunction *job, void *context, int bell, Buffer *problem)
{
    Worker *worker = NEW(Worker);
    *worker = (Worker){job,
                       context,
                       .bell = bell,
                       .mutex = PTHREAD_MUTEX_INITIALIZER,
                       .woken = PTHREAD_COND_INITIALIZER,
                       .finished = PTHREAD_COND_INITIALIZER};
    /* Signals are the loop's. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&worker->thread, NULL, work, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!error)
        return worker;
    buffer_printf(problem, "cannot start a thread: %s", strerror(error));
    free(worker);
    return NULL;
}

WorkerState worker_state(Worker *worker, Buffer *problem)
{
    pthread_mutex_lock(&worker->mutex);
    WorkerState state = worker->state;
    pthread_mutex_unlock(&worker->mutex);
    if (state == WORKER_FAILED && problem)
        buffer_add_text(problem, buffer_text(&worker->problem));
    return state;
}

void worker_wake(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    if (worker->state == WORKER_IDLE)
        worker->state = WORKER_BUSY;
    pthread_mutex_unlock(&worker->mutex);
    pthread_cond_signal(&worker->woken);
}

bool worker_wait(Worker *worker, Buffer *problem)
{
    pthread_mutex_lock(&worker->mutex);
    while (worker->state == WORKER_BUSY)
        pthread_cond_wait(&worker->finished, &worker->mutex);
    pthread_mutex_unlock(&worker->mutex);
    return worker_state(worker, problem) != WORKER_FAILED;
}

bool worker_stop(Worker *worker, Buffer *problem)
{
    if (!worker)
        return true;
    pthread_mutex_lock(&worker->mutex);
    worker->is_stopping = true;
    pthread_mutex_unlock(&worker->mutex);
    pthread_cond_signal(&worker->woken);
    pthread_join(worker->thread, NULL);
    bool ok = worker_state(worker, problem) != WORKER_FAILED;
    buffer_free(&worker->problem);
    free(worker);
    return ok;
}

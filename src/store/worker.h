/* worker.h - a thread that does one job whenever the loop asks, until the job fails.
 *
 * What the job uses is the worker's from worker_wake until it is next seen idle or failed.
 */
#pragma once
#include "base/buffer.h"

typedef struct Worker Worker;
typedef bool WorkerFunction(void *context, Buffer *problem);
typedef enum { WORKER_IDLE, WORKER_BUSY, WORKER_FAILED } WorkerState;

/* Adds to the eventfd `bell`, unless it is -1, whenever the job ends. NULL on failure. */
Worker *worker_start(WorkerFunction *job, void *context, int bell, Buffer *problem);

/* Appends the job's problem if it has failed. `problem` may be NULL. */
WorkerState worker_state(Worker *worker, Buffer *problem);

/* Does nothing unless it is idle. */
void worker_wake(Worker *worker);

/* Waits for the job in hand. False if it failed. */
bool worker_wait(Worker *worker, Buffer *problem);

/* Waits for the job in hand and frees the worker, which may be NULL. False if the job failed. */
bool worker_stop(Worker *worker, Buffer *problem);

/* worker.h - a thread that does one job whenever the loop asks, until the job fails.
 *
 * What the job uses is the worker's from worker_wake until it is next seen idle or failed.
 */
#pragma once
#include "base/buffer.h"

typedef struct Worker Worker;
typedef bool WorkerFunction(void *context, Buffer *problem);
typedef enum { WORKER_IDLE, WORKER_BUSY, WORKER_FAILED } WorkerState;

/* NULL on failure. */
Worker *worker_start(WorkerFunction *job, void *context, Buffer *problem);

/* Appends the job's problem if it has failed. */
WorkerState worker_state(Worker *worker, Buffer *problem);

/* Does nothing unless it is idle. */
void worker_wake(Worker *worker);

/* Waits for the job in hand. False if it failed. */
bool worker_wait(Worker *worker, Buffer *problem);

/* From now on, adds to this eventfd whenever the job ends. Call it before the first worker_wake. */
void worker_ring(Worker *worker, int bell);

/* Waits for the job in hand and frees the worker, which may be NULL. False if the job failed. */
bool worker_stop(Worker *worker, Buffer *problem);

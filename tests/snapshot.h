/* snapshot.h - lets a fuzz target load its world once.
 *
 * Each input is played in a forked copy of the process. So all that it changes is rolled back,
 * in Lua and the sessions as well as in the world, and it plays the same way when run alone.
 */
#pragma once
#include "story/stage.h"

#include <assert.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* The ends of libFuzzer's coverage counters; see CMakeLists.txt. Both are NULL in a replay. */
extern uint8_t first_counter[] __attribute__((weak)), end_of_counters[] __attribute__((weak));

/* Not memcpy, which the sanitizers would check. */
__attribute__((no_sanitize("address", "undefined"))) static inline void
copy_counters(volatile uint8_t *to, const uint8_t *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = from[i];
}

static inline Stage *snapshot_open(ContentSource source)
{
    Diagnostics diags = {0};
    Stage *stage = stage_open(source, 1, &diags);
    if (!stage)
        fputs(buffer_text(&diags.text), stderr);
    assert(stage);
    diag_free(&diags);
    return stage;
}

/* Aborts if the copy fails. Only a replay looks for leaks, which takes longer than most inputs. */
static inline void snapshot_play(Stage *stage, void (*play)(Stage *, Buffer *input),
                                 const uint8_t *data, size_t size)
{
    static uint8_t *coverage;
    size_t count = (uintptr_t)end_of_counters - (uintptr_t)first_counter;
    if (!coverage)
        coverage = mmap(NULL, count + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert(coverage != MAP_FAILED);

    pid_t copy = fork();
    assert(copy >= 0);
    if (!copy) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        Buffer input = {0};
        buffer_add(&input, data, size);
        play(stage, &input);
        buffer_free(&input);
        copy_counters(coverage, first_counter, count);
        if (count)
            _exit(0);
        stage_close(stage);
        exit(0);
    }
    int status = -1;
    while (waitpid(copy, &status, 0) < 0 && errno == EINTR)
        continue;
    if (status)
        abort();
    copy_counters(first_counter, coverage, count);
}

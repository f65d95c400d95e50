/* snapshot.c - rolls back all that an input did, in Lua and the sessions as well as in the world.
 *
 * The linker sends our own calls of malloc and its kin here. While a stage is in use they are given
 * blocks from one arena, each once and with poison around it, so ASan still catches a stray access.
 * Rolling back is copying over the blocks that the stage began with, and poisoning the rest. Under
 * ASan a fork costs fifty times as much. This file is built without the sanitizers.
 */
#include "snapshot.h"

#include "base/log.h"

#include <sanitizer/asan_interface.h>
#include <setjmp.h>
#include <sys/mman.h>

enum { ARENA_BYTES = 512 << 20 };

/* Stands before each block, and is always poisoned. */
typedef struct {
    size_t size, is_freed;
} Header;

typedef struct {
    Header *first;
    size_t count;
} Run;

static struct {
    Header *start, *mark, *top, *end;
    bool is_in_use;
    jmp_buf when_full;
    ARRAY(Run) runs;  /* of the blocks below the mark that were not freed */
    Header *saved;    /* those runs, end to end */
    Header **retired; /* those of their blocks that this input has freed */
    size_t retired_count;
} arena;

static Header *header_of(void *block)
{
    return (Header *)block > arena.start && (Header *)block < arena.end ? (Header *)block - 1
                                                                        : NULL;
}

static size_t headers_for(size_t size)
{
    return 1 + (size + sizeof(Header) - 1) / sizeof(Header);
}

/* Not memcpy, which ASan would check. */
static void copy(Header *restrict to, const Header *restrict from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = from[i];
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
size_t __real_malloc_usable_size(void *block);
int __real_vasprintf(char **text, const char *format, va_list arguments);
char *__real_utf8proc_NFC(const char *text);

void *__wrap_malloc(size_t size)
{
    if (!arena.is_in_use)
        return __real_malloc(size);
    if (size > ARENA_BYTES || headers_for(size) >= (size_t)(arena.end - arena.top))
        longjmp(arena.when_full, 1);
    Header *header = arena.top;
    arena.top += headers_for(size);
    *header = (Header){size};
    __asan_unpoison_memory_region(header + 1, size);
    return header + 1;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return arena.is_in_use ? memset(__wrap_malloc(count * size), 0, count * size)
                           : __real_calloc(count, size);
}

void __wrap_free(void *block)
{
    Header *header = header_of(block);
    if (!header) {
        __real_free(block);
        return;
    }
    assert(!header->is_freed);
    header->is_freed = true;
    __asan_poison_memory_region(block, header->size);
    if (header < arena.mark)
        arena.retired[arena.retired_count++] = header;
}

void *__wrap_realloc(void *block, size_t size)
{
    const Header *header = header_of(block);
    if (!header)
        return block ? __real_realloc(block, size) : __wrap_malloc(size);
    void *moved = memcpy(__wrap_malloc(size), block, size < header->size ? size : header->size);
    __wrap_free(block);
    return moved;
}

size_t __wrap_malloc_usable_size(void *block)
{
    return header_of(block) ? header_of(block)->size : __real_malloc_usable_size(block);
}

/* A stage keeps texts that these libraries make, so they must move into the arena. */
static char *adopt(char *text, size_t length)
{
    char *moved = memcpy(__wrap_malloc(length + 1), text, length + 1);
    __real_free(text);
    return moved;
}

char *__wrap_strdup(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(__wrap_malloc(size), text, size);
}

int __wrap_vasprintf(char **text, const char *format, va_list arguments)
{
    int length = __real_vasprintf(text, format, arguments);
    if (length >= 0)
        *text = adopt(*text, length);
    return length;
}

char *__wrap_utf8proc_NFC(const char *text)
{
    char *composed = __real_utf8proc_NFC(text);
    return composed ? adopt(composed, strlen(composed)) : NULL;
}

/* It cannot see into the arena. A replay looks for leaks. */
int __lsan_is_turned_off(void)
{
    return true;
}

/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void save(void)
{
    size_t count = 0;
    Run *run = NULL;
    for (Header *header = arena.start; header < arena.top; header += headers_for(header->size)) {
        if (header->is_freed) {
            run = NULL;
            continue;
        }
        if (!run)
            *(run = &ARRAY_PUSH(arena.runs)) = (Run){header};
        run->count += headers_for(header->size);
        count += headers_for(header->size);
    }
    arena.mark = arena.top;
    arena.retired = memory_zeroed(count * sizeof(Header *));
    Header *to = arena.saved = memory_zeroed(count * sizeof(Header));
    EACH (each, arena.runs) {
        copy(to, each->first, each->count);
        to += each->count;
    }
}

static void roll_back(void)
{
    const Header *from = arena.saved;
    EACH (run, arena.runs) {
        copy(run->first, from, run->count);
        from += run->count;
    }
    while (arena.retired_count) {
        const Header *header = arena.retired[--arena.retired_count];
        __asan_unpoison_memory_region(header + 1, header->size);
    }
    __asan_poison_memory_region(arena.mark, (arena.top - arena.mark) * sizeof(Header));
    arena.top = arena.mark;
}

static Stage *open_in_arena(const Scene *scene)
{
    log_set_level(LOG_NOTHING);
    arena.start = arena.top = arena.mark =
        mmap(NULL, ARENA_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert(arena.start != MAP_FAILED);
    madvise(arena.start, ARENA_BYTES, MADV_HUGEPAGE);
    arena.end = arena.start + ARENA_BYTES / sizeof(Header);
    __asan_poison_memory_region(arena.start, ARENA_BYTES);
    arena.is_in_use = true;
    Stage *stage = scene_open(scene);
    arena.is_in_use = false;
    save();
    return stage;
}

void snapshot_play(const Scene *scene, const uint8_t *data, size_t size)
{
    static Stage *stage;
    if (!stage)
        stage = open_in_arena(scene);
    arena.is_in_use = true;
    if (!setjmp(arena.when_full)) /* an input that fills the arena is given up */
        scene_play(scene, stage, data, size);
    arena.is_in_use = false;
    roll_back();
}

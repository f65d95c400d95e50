/* spill.c - moves a large world's source text out of the heap.
 *
 * It is wanted again only by a reload of some files, yet takes a fifth of the memory. So it goes to
 * a nameless temporary file, which is mapped: its pages come back when they are read.
 */
#include "draft.h"

#include <sys/mman.h>

enum { WORTH_SPILLING_BYTES = 1 << 20 };

void sources_spill(Draft *draft)
{
    size_t size = 0;
    EACH (source, draft->sources)
        size += source->length + 1;
    FILE *file = size >= WORTH_SPILLING_BYTES ? tmpfile() : NULL;
    if (!file)
        return;
    EACH (source, draft->sources)
        fwrite(source->text, 1, source->length + 1, file);
    char *text = fflush(file) || ferror(file)
                     ? MAP_FAILED
                     : mmap(NULL, size, PROT_READ, MAP_PRIVATE, fileno(file), 0);
    fclose(file);
    if (text == MAP_FAILED) /* a full disk costs only the saving */
        return;

    draft->spilled = text;
    draft->spilled_size = size;
    EACH (source, draft->sources) {
        free((char *)source->text);
        source->text = text;
        text += source->length + 1;
    }
}

void sources_rest(const Draft *draft)
{
    if (draft && draft->spilled)
        madvise(draft->spilled, draft->spilled_size, MADV_DONTNEED);
}

void sources_free(Draft *draft)
{
    if (draft->spilled)
        munmap(draft->spilled, draft->spilled_size);
    else
        EACH (source, draft->sources)
            free((char *)source->text);
    ARRAY_FREE(draft->sources);
}

/* sample.h - imports files from memory, and has the content layer read the result. */
#pragma once
#include "base/text.h"
#include "content/content.h"
#include "import/circle.h"

typedef struct {
    bool is_imported;
    Diagnostics warnings, check;
    WorldFiles files;
    Buffer all; /* the files' texts, the report included */
} Sample;

static inline void check_sample(Sample *sample)
{
    ARRAY(const char *) files = {0};
    EACH (file, sample->files) {
        ARRAY_PUSH(files) = file->path;
        ARRAY_PUSH(files) = buffer_text(&file->text);
        buffer_add_text(&sample->all, buffer_text(&file->text));
    }
    ARRAY_PUSH(files) = NULL;
    Content *content = content_new((ContentSource){.files = files.items});
    content_discard(content, content_read(content, NULL, &sample->check));
    content_free(content);
    ARRAY_FREE(files);
}

/* A text for each Part, or NULL. */
static inline Sample import_sample(const char *const texts[PARTS])
{
    static const char *const names[PARTS] = {"1.zon", "1.wld", "1.mob", "1.obj",
                                             "1.shp", "1.trg", "1.qst"};
    Sample sample = {0};
    Circle circle = {&sample.warnings};
    for (Part part = 0; part < PARTS; part++)
        if (texts[part])
            circle_read_file(&circle, part, names[part],
                             &(Buffer){(char *)texts[part], strlen(texts[part])});
    if ((sample.is_imported = circle_resolve(&circle, "sample"))) {
        sample.files = circle_convert(&circle);
        check_sample(&sample);
    }
    circle_free(&circle);
    return sample;
}

static inline void sample_free(Sample *sample)
{
    diag_free(&sample->warnings);
    diag_free(&sample->check);
    world_files_free(&sample->files);
    buffer_free(&sample->all);
}

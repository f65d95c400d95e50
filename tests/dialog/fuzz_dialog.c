/* Reads any bytes as a dialog, then graphs it and judges every choice. */
#include "dialog/file.h"
#include "dialog/phrase.h"

#include <assert.h>

static void play_through(const DialogFile *file, Buffer *out)
{
    World *world = world_new();
    Talkers talkers = {world_create(world, KIND_CHARACTER), world_create(world, KIND_CHARACTER),
                       "npc"};
    EACH (view, file->views) {
        EACH (line, view->lines)
            phrase_fill(out, *line, world, &talkers, as_text(view->key));
        EACH (choice, view->choices) {
            phrase_fill(out, choice->text, world, &talkers, as_text(view->key));
            bool holds = term_holds(&choice->condition, &talkers);
            assert(choice->can_hold || !holds);
            EACH (effect, choice->effects) {
                const DialogPath *path = &effect->path;
                Value attribute;
                if (path->size && dialog_path_replace(path, &talkers, effect->value, &attribute))
                    entity_set(world, dialog_path_owner(path, &talkers), path->keys, attribute);
            }
        }
    }
    world_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0}, out = {0};
    buffer_add(&text, data, size);
    Diagnostics diags = {0};
    DialogFile *file = dialog_file_read("fuzz.json", text.data, strlen(text.data), &diags);
    assert(!file == (diags.errors > 0));
    if (file) {
        dialog_file_graph(file, &out);
        play_through(file, &out);
    }
    dialog_file_free(file);
    diag_free(&diags);
    buffer_free(&text);
    buffer_free(&out);
    return 0;
}

/* Each input is a zone, room, mob, object, shop, trigger and quest file, parted by form feeds.
 * Whatever they hold, the world that comes out must have no errors. */
#include "sample.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = {0};
    buffer_add(&input, data, size);
    char *rest = input.data;
    const char *texts[PARTS];
    for (Part part = 0; part < PARTS; part++)
        texts[part] = strsep(&rest, "\f");
    Sample sample = import_sample(texts);
    if (sample.check.errors) {
        fputs(sample.check.text.data, stderr);
        abort();
    }
    sample_free(&sample);
    buffer_free(&input);
    return 0;
}

/* Each input is a file of socials, one of combat messages, one of help and a page, parted by form
 * feeds. Whatever they hold, the world that comes out must have no errors. */
#include "import/scanner.h"
#include "sample.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char room[] = "#1\nHall~\nA hall.\n~\n0 0 0\nS\n$\n";
    const char *const names[] = {size % 2 ? "socials" : "socials.new", "messages", "a.hlp", "news"};
    Buffer input = {0};
    buffer_add(&input, data, size);
    Sample sample = {0};
    Circle circle = {&sample.warnings};
    circle_read_file(&circle, PART_ROOMS, "0.wld", &(Buffer){(char *)room, strlen(room)});
    char *rest = input.data;
    for (LibKind kind = TEXT_SOCIALS; rest && kind <= TEXT_PAGE; kind++) {
        char *bytes = strsep(&rest, "\f");
        Buffer text = circle_decode(&circle, names[kind], &(Buffer){bytes, strlen(bytes)});
        if (text.data)
            ARRAY_PUSH(circle.lib) =
                (LibFile){kind, names[kind], names[kind], circle_keep(&circle, buffer_take(&text))};
    }
    if (!circle_resolve(&circle, "sample"))
        abort();
    sample.files = circle_convert(&circle);
    check_sample(&sample);
    if (sample.check.errors) {
        fputs(sample.check.text.data, stderr);
        abort();
    }
    circle_free(&circle);
    sample_free(&sample);
    buffer_free(&input);
    return 0;
}

/* Two .gump files with a form feed between: each must survive printing and encoding, and their
 * diffs must give the second. */
#include "orion.h"

static Gump *read_and_check(const uint8_t *data, size_t size)
{
    Gump *gump = gump_parse((const char *)data, size, &error);
    if (gump && size < 5000) /* so that it fits in a packet */
        assert_survives_encoding(gump);
    return gump;
}

static void diff_in_each_profile(Gump *before, Gump *after)
{
    checked_diff(before, after, GUMP_PROFILE_FULL, false);
    checked_diff(before, after, GUMP_PROFILE_ORION, false);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *split = memchr(data, '\f', size);
    size_t first = split ? (size_t)(split - data) : size;
    Gump *before = read_and_check(data, first), *after = read_and_check(data + first, size - first);
    if (before && after) {
        diff_in_each_profile(before, after);
        OK(gump_mark(before, size % 2, &error) && gump_mark(after, size % 2, &error));
        diff_in_each_profile(before, after);
    }
    gump_free(before);
    gump_free(after);
    return 0;
}

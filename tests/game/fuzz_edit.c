/* Each input is a path, an edited text and the file's old bytes, parted by form feeds. A path that
 * the studio opens stays in its folder, and a text that it saves reads back the same. */
#include "content/decode.h"
#include "studio/encoding.h"
#include "studio/folder.h"

#include <assert.h>

static bool decodes(Buffer *bytes)
{
    Diagnostics diags = {0};
    bool is_text = decode_text(bytes, "", &diags);
    diag_free(&diags);
    return is_text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = {0}, text = {0}, old = {0}, saved = {0};
    buffer_add(&input, data, size);
    char *rest = input.data;
    const char *path = strsep(&rest, "\f");
    assert(!folder_may_hold(path) || (*path != '/' && *path != '.' && !strstr(path, "/..")));

    buffer_add_text(&text, rest ? strsep(&rest, "\f") : "");
    buffer_add(&old, rest ? rest : "", rest ? input.data + size - rest : 0);
    if (decodes(&text)) {
        encode_like(&saved, text.data, &old);
        assert(!decodes(&old) || (decodes(&saved) && !strcmp(saved.data, text.data)));
    }
    buffer_free(&input);
    buffer_free(&text);
    buffer_free(&old);
    buffer_free(&saved);
    return 0;
}

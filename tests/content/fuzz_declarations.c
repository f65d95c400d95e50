/* Each input has four parts in YAML, parted by form feeds: what a script declares, a region that
 * is held to that, the declaration of a data file, and that file. */
#include "content/schema.h"

#include <assert.h>

enum { DECLARES, REGION, DATA_DECLARATION, DATA, PARTS };

/* YAML's keys are all texts, and a declaration needs places too. Takes over `value`. */
static Value number_keys(Value value)
{
    if (value.type != VALUE_TABLE)
        return value;
    Value table = table_new();
    EACH (pair, *value.table) {
        long place = as_text(pair->key) ? strtol(as_text(pair->key), NULL, 10) : 0;
        table_put(&table, place ? value_integer(place) : pair->key,
                  number_keys(value_retain(pair->value)));
    }
    value_release(value);
    return table;
}

static void *declare(void *context, Draft *draft, Diagnostics *diags)
{
    const char *const *texts = context;
    Declarer declarer = {"modules/mine.lua"};
    Value declares = number_keys(content_parse_value(declarer.path, texts[DECLARES], diags));
    Value data = number_keys(content_parse_value(declarer.path, texts[DATA_DECLARATION], diags));
    if (declares.type == VALUE_TABLE)
        schema_declare(draft, declarer, declares, diags);
    if (data.type == VALUE_TABLE)
        value_release(schema_declare_data(draft, declarer, "herbs", data, diags));
    value_release(schema_list_all(draft));
    value_release(declares);
    value_release(data);
    return context;
}

static void keep_nothing(void *context, void *prepared)
{
    (void)context, (void)prepared;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const patterns[] = {DATA_FILES, NULL};
    Buffer input = {0};
    buffer_add(&input, data, size);
    char *rest = input.data;
    const char *texts[PARTS];
    for (size_t i = 0; i < PARTS; i++)
        texts[i] = rest ? strsep(&rest, "\f") : "";
    const char *files[] = {"world.yaml",  "start: town/hall", "regions/town.yaml",
                           texts[REGION], "data/herbs.yaml",  texts[DATA],
                           NULL};
    Content *content = content_new((ContentSource){.files = files});
    content_register(content, (FileKind){patterns, texts, declare, keep_nothing, keep_nothing});
    Diagnostics diags = {0};
    Draft *draft = content_read(content, NULL, &diags);
    assert(!draft == (diags.errors > 0));
    content_discard(content, draft);
    content_free(content);
    diag_free(&diags);
    buffer_free(&input);
    return 0;
}

#include "unwritten.h"

#include "base/text.h"
#include "content/draft.h"

static bool misses_unwritten(World *world, char *line)
{
    static const Kind kinds[] = {KIND_ROOM, KIND_PORTAL, KIND_REGION, KIND_ITEM_TEMPLATE,
                                 KIND_CHARACTER_TEMPLATE};
    char *key = strstr(line, NAMES_KEY);
    char *end = key ? strstr(key + strlen(NAMES_KEY), NO_SUCH_KEY) : NULL;
    if (!end || !strstr(line, ": warning: "))
        return false;
    *end = '\0';
    for (size_t i = 0; i < COUNT(kinds); i++) {
        if (!text_starts_with(end + strlen(NO_SUCH_KEY), kind_name(kinds[i])))
            continue;
        const Entity *entity = world_find_key(world, kinds[i], key + strlen(NAMES_KEY));
        return entity && entity->definition.type == VALUE_NIL && !entity_is_dormant(entity);
    }
    return false;
}

void unwritten_excuse(World *world, Diagnostics *diags)
{
    Buffer kept = {0}, copy = {0};
    for (const char *line = buffer_text(&diags->text); *line;) {
        int length = (int)strcspn(line, "\n");
        buffer_truncate(&copy, 0);
        buffer_printf(&copy, "%.*s", length, line);
        if (misses_unwritten(world, copy.data))
            diags->warnings--;
        else
            buffer_printf(&kept, "%.*s\n", length, line);
        line += length + !!line[length];
    }
    buffer_free(&copy);
    buffer_free(&diags->text);
    diags->text = kept;
}

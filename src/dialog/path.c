#include "path.h"

#include "base/text.h"
#include "world/nested.h"

#include <assert.h>

static bool strip(const char **text, size_t *length, const char *prefix)
{
    size_t size = strlen(prefix);
    if (*length < size || memcmp(*text, prefix, size))
        return false;
    *text += size;
    *length -= size;
    return true;
}

bool dialog_path_parse(DialogPath *path, const char *text, size_t length)
{
    bool is_npcs = !strip(&text, &length, "player.") && strip(&text, &length, "npc.");
    Buffer keys = {0};
    buffer_add(&keys, text, length);
    int count = 0;
    bool is_good = true;
    for (char *rest = keys.data; rest && is_good;)
        is_good = *strsep(&rest, ".") && ++count <= PATH_MAX_KEYS;
    *path = (DialogPath){buffer_take(&keys), length + 1, is_npcs};
    if (!is_good)
        dialog_path_free(path);
    return is_good;
}

DialogPath dialog_path_from_pattern(const char *pattern, const char *name)
{
    char *keys = memory_resize(NULL, strlen(pattern) + (name ? strlen(name) : 0) + 1), *end = keys;
    for (; *pattern; pattern++) {
        if (*pattern == '*' && name)
            end = stpcpy(end, name);
        else if (*pattern != '@')
            *end++ = *pattern == '.' ? '\0' : *pattern;
    }
    *end++ = '\0';
    return (DialogPath){keys, end - keys};
}

void dialog_path_free(DialogPath *path)
{
    free(path->keys);
    *path = (DialogPath){0};
}

bool dialog_path_equal(const DialogPath *a, const DialogPath *b)
{
    return a->size == b->size && a->is_npcs == b->is_npcs &&
           (!a->size || !memcmp(a->keys, b->keys, a->size));
}

static const char *key_after(const DialogPath *path, const char *key)
{
    key += strlen(key) + 1;
    return key < path->keys + path->size ? key : NULL;
}

const char *dialog_path_key(const DialogPath *path, int place)
{
    const char *key = path->keys;
    while (key && place--)
        key = key_after(path, key);
    return key;
}

/* The keys that lead into the attribute. Returns how many. */
static size_t inner_keys(const DialogPath *path, const Talkers *talkers,
                         NestedKey keys[PATH_MAX_KEYS])
{
    size_t count = 0;
    for (const char *key = path->keys; (key = key_after(path, key)); count++) {
        assert(count < PATH_MAX_KEYS);
        keys[count] = (NestedKey){*key ? key : talkers->npc_key};
        keys[count].has_number = text_integer(key, &keys[count].number);
    }
    return count;
}

Value dialog_path_get(const DialogPath *path, const Talkers *talkers)
{
    NestedKey keys[PATH_MAX_KEYS];
    size_t count = inner_keys(path, talkers, keys);
    return nested_get(entity_get(dialog_path_owner(path, talkers), path->keys), keys, count);
}

bool dialog_path_replace(const DialogPath *path, const Talkers *talkers, Value value,
                         Value *attribute)
{
    NestedKey keys[PATH_MAX_KEYS];
    size_t count = inner_keys(path, talkers, keys);
    Value old = entity_get(dialog_path_owner(path, talkers), path->keys);
    for (size_t depth = 0; depth < count; depth++) {
        ValueType type = nested_get(old, keys, depth).type;
        if (type != VALUE_NIL && type != VALUE_TABLE)
            return false;
    }
    *attribute = nested_with(old, keys, count, value_retain(value), NULL);
    return true;
}

#include "path.h"

#include "base/text.h"

static bool strip(const char **text, size_t *length, const char *prefix)
{
    size_t size = strlen(prefix);
    if (*length < size || memcmp(*text, prefix, size))
        return false;
    *text += size;
    *length -= size;
    return true;
}

bool path_parse(Path *path, const char *text, size_t length)
{
    bool is_npcs = !strip(&text, &length, "player.") && strip(&text, &length, "npc.");
    Buffer keys = {0};
    buffer_add(&keys, text, length);
    int count = 0;
    bool is_good = true;
    for (char *rest = keys.data; rest && is_good;)
        is_good = *strsep(&rest, ".") && ++count <= PATH_MAX_KEYS;
    *path = (Path){buffer_take(&keys), length + 1, is_npcs};
    if (!is_good)
        path_free(path);
    return is_good;
}

Path path_from_pattern(const char *pattern, const char *name)
{
    char *keys = memory_resize(NULL, strlen(pattern) + (name ? strlen(name) : 0) + 1), *end = keys;
    for (; *pattern; pattern++) {
        if (*pattern == '*' && name)
            end = stpcpy(end, name);
        else if (*pattern != '@')
            *end++ = *pattern == '.' ? '\0' : *pattern;
    }
    *end++ = '\0';
    return (Path){keys, end - keys};
}

void path_free(Path *path)
{
    free(path->keys);
    *path = (Path){0};
}

bool path_equal(const Path *a, const Path *b)
{
    return a->size == b->size && a->is_npcs == b->is_npcs &&
           (!a->size || !memcmp(a->keys, b->keys, a->size));
}

static const char *key_after(const Path *path, const char *key)
{
    key += strlen(key) + 1;
    return key < path->keys + path->size ? key : NULL;
}

const char *path_key(const Path *path, int place)
{
    const char *key = path->keys;
    while (key && place--)
        key = key_after(path, key);
    return key;
}

/* Digits mean a place in a list where the table has that place, and otherwise a name. */
static bool is_index(Value table, const char *key, int64_t *index)
{
    return text_integer(key, index) && table_at(table, *index).type != VALUE_NIL;
}

static Value step(Value table, const char *key, const Talkers *talkers)
{
    int64_t index;
    return is_index(table, key, &index) ? table_at(table, index)
                                        : table_get(table, *key ? key : talkers->npc_key);
}

Value path_get(const Path *path, const Talkers *talkers)
{
    Value value = entity_get(path_owner(path, talkers), path->keys);
    for (const char *key = path->keys; (key = key_after(path, key));)
        value = step(value, key, talkers);
    return value;
}

static bool replace(const Path *path, const char *key, const Talkers *talkers, Value old,
                    Value value, Value *new)
{
    if (!key) {
        *new = value_retain(value);
        return true;
    }
    Value inner;
    if ((old.type != VALUE_NIL && old.type != VALUE_TABLE) ||
        !replace(path, key_after(path, key), talkers, step(old, key, talkers), value, &inner))
        return false;
    *new = value_retain(old);
    int64_t index;
    if (is_index(old, key, &index))
        table_put(new, value_integer(index), inner);
    else if (old.type != VALUE_NIL || inner.type != VALUE_NIL)
        table_set(new, *key ? key : talkers->npc_key, inner);
    return true;
}

bool path_replace(const Path *path, const Talkers *talkers, Value value, Value *attribute)
{
    Value old = entity_get(path_owner(path, talkers), path->keys);
    return replace(path, key_after(path, path->keys), talkers, old, value, attribute);
}

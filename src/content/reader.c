#include "reader.h"

#include "base/text.h"

void reader_free(Reader *reader)
{
    EACH (slot, reader->texts)
        if (slot->key)
            value_release((Value){.type = VALUE_TEXT, .text = slot->value});
    EACH (slot, reader->tables)
        if (slot->key)
            value_release((Value){.type = VALUE_TABLE, .table = slot->value});
    map_free(&reader->texts);
    map_free(&reader->tables);
    map_free(&reader->unread);
    arena_free(&reader->tree);
    arena_free(&reader->scratch);
    buffer_free(&reader->clean);
    buffer_free(&reader->styled);
    ARRAY_FREE(reader->pairs);
    ARRAY_FREE(reader->references);
    ARRAY_FREE(reader->paths);
    ARRAY_FREE(reader->claims);
}

Where reader_where(const Reader *reader, const Node *node)
{
    return (Where){reader->file, node->line};
}

bool reader_open(Reader *reader, const char *file, const char *text, Node *root)
{
    arena_free(&reader->tree);
    reader->file = file;
    reader->label = file;
    reader->region = reader->subject = (Subject){0};
    return tree_parse(root, &reader->tree, file, text, reader->diags);
}

bool reader_expect(Reader *reader, const Node *node, NodeType type)
{
    static const char *const names[] = {"empty", "text", "a list", "keys and values"};
    if (node->type == NODE_EMPTY && type == NODE_SCALAR)
        FAULT(reader, node, "\"%s\" has no value", reader->label);
    else if (node->type != type && node->type != NODE_EMPTY)
        FAULT(reader, node, "\"%s\" should be %s, not %s%s", reader->label,
              type == NODE_SCALAR ? "one value" : names[type], names[node->type],
              type == NODE_SCALAR ? "; text that starts with \"{\" or \"[\" needs quotes" : "");
    return node->type == type;
}

Node reader_list(const Node *node)
{
    if (node->type == NODE_LIST)
        return *node;
    return (Node){.items = node, .count = node->type != NODE_EMPTY};
}

void reader_push(Reader *reader, int64_t field, Value value)
{
    ARRAY_PUSH(reader->pairs) = (Pair){value_integer(field), value};
}

Value reader_pop_table(Reader *reader, uint32_t first)
{
    uint32_t count = reader->pairs.count - first;
    reader->pairs.count = first;
    return count ? table_from_pairs(&reader->pairs.items[first], count) : table_new();
}

/* Texts and tables count by their address, since equal ones are shared already. */
static uint64_t mix(uint64_t hash, Value value)
{
    uint64_t bits = value.type == VALUE_BOOLEAN ? value.boolean : (uint64_t)value.integer;
    hash = (hash ^ bits) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

Value reader_pop_shared(Reader *reader, uint32_t first)
{
    return reader_share_table(reader, reader_pop_table(reader, first));
}

Value reader_share_table(Reader *reader, Value made)
{
    uint64_t hash = 1;
    EACH (pair, *made.table)
        hash = mix(mix(hash, pair->key), pair->value);
    Value known = {.type = VALUE_TABLE, .table = map_get(&reader->tables, hash | 1)};
    if (!known.table) {
        map_put(&reader->tables, hash | 1, value_retain(made).table);
    } else if (value_equal(known, made)) {
        value_release(made);
        return value_retain(known);
    }
    return made;
}

Value reader_read_list(Reader *reader, const Node *node, ReadFunction *read)
{
    uint32_t first = reader->pairs.count;
    Node list = reader_list(node);
    EACH (item, list) {
        Value value = read(reader, item);
        if (value.type != VALUE_NIL)
            reader_push(reader, reader->pairs.count - first + 1, value);
    }
    return reader_pop_shared(reader, first);
}

static void report_unknown_key(Reader *reader, const Node *name, const Shape *shape)
{
    Nearest nearest = {name->text};
    Buffer known = {0};
    for (const Key *key = shape->keys; key->name; key++) {
        nearest_offer(&nearest, key->name);
        buffer_printf(&known, "%s %s", known.length ? "," : "; it takes", key->name);
    }
    const char *hint = name[1].type == NODE_EMPTY && strpbrk(name->text, " .")
                           ? "; between { and }, text that holds a comma needs quotes"
                           : buffer_text(&known);
    FAULT(reader, name, "unknown key \"%s\" in %s%s", name->text, shape->noun,
          nearest.best ? "" : hint);
    diag_suggest(reader->diags, nearest.best);
    buffer_free(&known);
}

/* The key among those seen that fills the same field, or NULL. */
static const Key *rival_of(const Shape *shape, const Key *key, uint64_t seen)
{
    for (const Key *other = shape->keys; seen && key->field; other++, seen >>= 1)
        if ((seen & 1) && other->field == key->field)
            return other;
    return NULL;
}

static void push_value(Reader *reader, const Key *key, Value value)
{
    if (key->field > NO_FIELD) {
        reader_push(reader, key->field, value);
        return;
    }
    if (key->field == AS_ATTRIBUTES)
        EACH (pair, *as_table(value))
            ARRAY_PUSH(reader->pairs) = (Pair){value_retain(pair->key), value_retain(pair->value)};
    value_release(value);
}

void reader_push_keys(Reader *reader, const Node *node, const Shape *shape)
{
    const char *label = reader->label;
    if (!reader_expect(reader, node, NODE_MAP) && node->type != NODE_EMPTY)
        return;
    uint64_t seen = 0;
    EACH_KEY (name, node) {
        const Key *key = shape->keys;
        while (key->name && (*key->name != *name->text || strcmp(key->name, name->text)))
            key++;
        if (!key->name) {
            if (!reader->is_built || !built_push_key(reader, name, shape))
                report_unknown_key(reader, name, shape);
            continue;
        }
        const Key *rival = rival_of(shape, key, seen);
        if (rival && rival != key)
            FAULT(reader, name, "%s takes \"%s\" or \"%s\", not both", shape->noun, rival->name,
                  key->name);
        seen |= UINT64_C(1) << (key - shape->keys);
        reader->label = key->name;
        Value value = key->read(reader, name + 1);
        if (rival)
            value_release(value);
        else
            push_value(reader, key, value);
    }
    bool may_lack = reader->is_partial && shape == &portal_shape;
    for (const Key *key = shape->keys; key->name; key++)
        if (key->is_required && !may_lack && !rival_of(shape, key, seen))
            FAULT(reader, node, "%s needs \"%s\"", shape->noun, key->name);
    reader->label = label;
}

void reader_define(Reader *reader, Kind kind, const char *key, const Node *name, const Node *body,
                   const Shape *shape, uint32_t first)
{
    Draft *draft = reader->draft;
    Subject outer = reader->subject;
    EntityId id = id_from_key(kind, key);
    reader->subject = (Subject){id, key};
    reader_push(reader, FIELD_KEY, value_text(key));
    if (body) {
        const char *label = reader->label;
        reader->label = name->text;
        reader_push_keys(reader, body, shape);
        reader->label = label;
    }
    reader->subject = outer;

    Value table = reader_pop_table(reader, first);
    Definition *other = draft_find(draft, id);
    if (reader->is_built && !built_define(reader, other, &table, name))
        return;
    if (!other) {
        draft_add(draft, (Definition){id, table, reader_where(reader, name)});
        return;
    }
    /* A plain exit has no body, and links_check says more about one that is there twice. */
    if (!name->is_repeated && body)
        FAULT(reader, name, "%s \"%s\" is defined twice; the first is at %s:%d", kind_name(kind),
              key, other->where.file, other->where.line);
    value_release(table);
}

Value reader_define_each(Reader *reader, const Node *node, Kind kind, const Shape *shape)
{
    if (!reader_expect(reader, node, NODE_MAP))
        return NIL;
    EACH_KEY (name, node) {
        const char *key = reader_key(reader, name, kind, true);
        if (!key)
            continue;
        uint32_t first = reader->pairs.count;
        if (reader->region.id)
            reader_push(reader, FIELD_REGION, value_entity(reader->region.id));
        reader_define(reader, kind, key, name, name + 1, shape, first);
    }
    return NIL;
}

static const char *whole_key(Reader *reader, const Node *node, Kind kind, bool is_definition)
{
    const char *word = reader_word(reader, node);
    if (!word)
        return NULL;
    bool is_regional = kind == KIND_ROOM || kind == KIND_PORTAL;
    if (strchr(word, '/')) {
        if ((is_regional && !is_definition) || (reader->is_built && kind == KIND_PORTAL))
            return word;
        FAULT(reader, node, "the key \"%s\" cannot have a \"/\" in it", word);
        return NULL;
    }
    if (!is_regional || !reader->region.key)
        return word;
    buffer_truncate(&reader->clean, 0);
    buffer_add_text(&reader->clean, reader->region.key);
    buffer_add_byte(&reader->clean, '/');
    buffer_add_text(&reader->clean, word);
    return arena_text(&reader->tree, reader->clean.data);
}

const char *reader_key(Reader *reader, const Node *node, Kind kind, bool is_definition)
{
    const char *key = whole_key(reader, node, kind, is_definition);
    const Definition *heir =
        key && reader->is_built ? rename_successor(reader->draft, kind, key) : NULL;
    return heir ? arena_text(&reader->tree, definition_key(heir)) : key;
}

Value reader_refer(Reader *reader, const Node *node, Kind kind)
{
    const char *key = reader_key(reader, node, kind, false);
    if (!key)
        return NIL;
    EntityId id = id_from_key(kind, key);
    const Definition *known = draft_find(reader->draft, id);
    if (!known || (reader->cache && known->where.file != reader->file))
        ARRAY_PUSH(reader->references) =
            (Reference){id, arena_text(&reader->scratch, key), reader->label, reader->direction,
                        reader_where(reader, node)};
    return value_entity(id);
}

void reader_claim(Reader *reader, Claim claim)
{
    Draft *draft = reader->draft;
    map_put(&draft->claims, claim.old, arena_copy(&draft->names, &claim, sizeof claim));
    ARRAY_PUSH(reader->claims) = claim;
}

static Value read_former_key(Reader *reader, const Node *node)
{
    Draft *draft = reader->draft;
    Kind kind = id_kind(reader->subject.id);
    const char *key = reader_key(reader, node, kind, false);
    if (!key)
        return NIL;
    Claim claim = {id_from_key(kind, key), reader->subject.id, arena_text(&draft->names, key),
                   reader_where(reader, node)};
    const Claim *other = map_get(&draft->claims, claim.old);
    if (!other)
        reader_claim(reader, claim);
    else if (other->heir != claim.heir)
        FAULT(reader, node, "\"was\" claims \"%s\" twice; the first is at %s:%d", key,
              other->where.file, other->where.line);
    return NIL;
}

Value read_was(Reader *reader, const Node *node)
{
    return reader_read_list(reader, node, read_former_key);
}

static Value mention(Reader *reader, const Node *node, Field field)
{
    Value name = read_word(reader, node);
    if (field == FIELD_LOGICS && as_text(name) &&
        kits_is_shadowed(reader->draft, "logics/", as_text(name))) {
        Value written = name;
        name = value_text(kits_resolve(reader->draft, "logics/", as_text(written), reader->file));
        value_release(written);
    }
    if (name.type != VALUE_NIL)
        ARRAY_PUSH(reader->draft->mentions) = (Mention){
            field, arena_text(&reader->draft->names, as_text(name)), reader_where(reader, node)};
    return name;
}

static Value read_logic(Reader *reader, const Node *node)
{
    return mention(reader, node, FIELD_LOGICS);
}

static Value read_command(Reader *reader, const Node *node)
{
    return mention(reader, node, FIELD_COMMANDS);
}

/* A logic that was listed twice would react twice. */
static Value read_names(Reader *reader, const Node *node, ReadFunction *read)
{
    Value names = reader_read_list(reader, node, read);
    Map seen = {0};
    EACH (name, *names.table) {
        uint64_t hash = text_hash(as_text(name->value));
        if (map_get(&seen, hash))
            FAULT(reader, node, "\"%s\" lists \"%s\" twice", reader->label, as_text(name->value));
        map_put(&seen, hash, name);
    }
    map_free(&seen);
    return names;
}

Value read_logics(Reader *reader, const Node *node)
{
    return read_names(reader, node, read_logic);
}

Value read_commands(Reader *reader, const Node *node)
{
    return read_names(reader, node, read_command);
}

Value read_dialog(Reader *reader, const Node *node)
{
    return mention(reader, node, FIELD_DIALOG);
}

Value read_keywords(Reader *reader, const Node *node)
{
    return reader_read_list(reader, node, read_line);
}

#include "reader.h"

#include "base/styled.h"
#include "base/text.h"

#include <ctype.h>

#define OWN_PREFIX "own."

typedef struct {
    const char *key, *text;
    Where where;
} Message;

struct Messages {
    Arena arena;
    Map by_key;
    ARRAY(Message *) defaults; /* in the order read */
};

static Message *find(const Messages *messages, const char *key)
{
    return map_get(&messages->by_key, text_hash(key));
}

const char *messages_find(const Messages *messages, const char *key)
{
    const Message *message = find(messages, key);
    return message ? message->text : NULL;
}

const char *const name_forms[] = {"name",  "the",    "they",     "them",
                                  "their", "theirs", "themself", NULL};

size_t messages_next_placeholder(const char **cursor)
{
    for (const char *brace; (brace = strchr(*cursor, '{'));) {
        const char *end = *cursor = brace + 1;
        while (isalnum((unsigned char)*end) || *end == '_' || (*end == '.' && end > *cursor))
            end++;
        if (*end == '}' && end > *cursor)
            return end - *cursor;
    }
    return 0;
}

static bool is_same_name(const char *placeholder, const char *name, size_t length)
{
    return (*placeholder == *name || tolower((unsigned char)*placeholder) == *name) &&
           !strncmp(placeholder + 1, name + 1, length - 1);
}

/* Of what follows the dot. */
static bool read_form(const char *text, size_t length, NameForm *form)
{
    for (*form = 0; name_forms[*form]; ++*form)
        if (!strncmp(name_forms[*form], text, length) && !name_forms[*form][length])
            return true;
    return false;
}

void messages_fill_naming(Buffer *out, const char *styled, const Argument *arguments, Namer *namer,
                          void *context)
{
    const char *name = styled;
    for (size_t whole; arguments && (whole = messages_next_placeholder(&name));) {
        const char *dot = memchr(name, '.', whole);
        size_t length = dot ? (size_t)(dot - name) : whole;
        const Argument *argument = arguments;
        while (argument->name &&
               !(is_same_name(name, argument->name, length) && !argument->name[length]))
            argument++;
        Referent subject = {argument->subject, argument->quantity ? argument->quantity : 1};
        if (!argument->name ||
            (dot && !(subject.entity && read_form(dot + 1, whole - length - 1, &subject.form))))
            continue;
        buffer_add(out, styled, name - 1 - styled);
        size_t start = out->length;
        if (subject.entity && (dot || !argument->text))
            namer(context, out, subject);
        else
            buffer_add_text(out, argument->text ? argument->text : "");
        if (*name != *argument->name)
            styled_capitalise(out, start);
        styled = name + whole + 1;
    }
    buffer_add_text(out, styled);
}

static void add_own_name(void *context, Buffer *out, Referent subject)
{
    (void)context;
    buffer_add_text(out, entity_name(subject.entity));
}

void messages_fill(Buffer *out, const char *styled, const Argument *arguments)
{
    messages_fill_naming(out, styled, arguments, add_own_name, NULL);
}

void messages_format(const Messages *messages, Buffer *out, const char *key,
                     const Argument *arguments)
{
    const char *text = messages_find(messages, key);
    messages_fill(out, text ? text : key, text ? arguments : NULL);
}

static void check_placeholders(Reader *reader, const Node *node, const char *text,
                               const Message *stock)
{
    for (size_t length; (length = messages_next_placeholder(&text));) {
        if (memchr(text, '.', length))
            continue;
        Buffer offered = {0};
        bool is_known = false;
        const char *name = stock->text;
        for (size_t known; (known = messages_next_placeholder(&name));) {
            is_known |= known == length && !strncasecmp(text, name, 1) &&
                        !strncmp(text + 1, name + 1, length - 1);
            buffer_printf(&offered, " {%c%.*s}", tolower(*name), (int)known - 1, name + 1);
        }
        if (!is_known)
            FAULT(reader, node, "message \"%s\" has no placeholder {%.*s}; it has%s", stock->key,
                  (int)length, text, offered.length ? offered.data : " none");
        buffer_free(&offered);
    }
}

/* Markup that is never closed, and is a link or has no words to style. */
static bool is_meant_as_placeholder(const char *name, size_t length)
{
    const char *rest = name + length + 1;
    for (Style style = 0; style < STYLE_REFERENCE; style++) {
        if (strncmp(style_name(style), name, length) != 0 || style_name(style)[length])
            continue;
        bool is_link = style == STYLE_EXIT || style == STYLE_THING || style == STYLE_SEND;
        return !strstr(rest, "{/}") && (is_link || !rest[strspn(rest, " .,!?\"'\n")]);
    }
    return false;
}

static void check_markup(Reader *reader, const Node *node)
{
    const char *name = node->text;
    for (size_t length; (length = messages_next_placeholder(&name));)
        if ((name == node->text + 1 || name[-2] != '{') && is_meant_as_placeholder(name, length))
            diag_warning(reader->diags, reader_where(reader, node),
                         "{%.*s} is markup, so it is not filled in; give the placeholder another "
                         "name, or end the markup with {/}",
                         (int)length, name);
}

static void report_unknown(Reader *reader, const Messages *messages, const char *key,
                           const Node *name)
{
    Nearest nearest = {key};
    EACH (message, messages->defaults)
        nearest_offer(&nearest, (*message)->key);
    FAULT(reader, name, "unknown message \"%s\"%s", key,
          nearest.best ? "" : "; a world's own messages go under \"own\"");
    diag_suggest(reader->diags, nearest.best);
}

static void add(Reader *reader, Messages *messages, const char *key, const Node *name,
                const char *text)
{
    Origin origin = kits_origin(reader->draft, reader->file);
    bool is_stock = origin != FROM_WORLD;
    const Message *other = find(messages, key);
    if (other && (origin == FROM_STOCK || other->where.file == reader->file)) {
        if (!name->is_repeated)
            FAULT(reader, name, "message \"%s\" is defined twice; the first is at %s:%d", key,
                  other->where.file, other->where.line);
        return;
    }
    /* The prompt takes whatever values scripts offer. */
    if (other && !text_lists("prompt.default prompt.mana", key))
        check_placeholders(reader, name, text, other);
    else if (!other && !is_stock && !text_starts_with(key, OWN_PREFIX))
        report_unknown(reader, messages, key, name);

    Message message = {arena_text(&messages->arena, key), arena_text(&messages->arena, text),
                       reader_where(reader, name)};
    Message *kept = arena_copy(&messages->arena, &message, sizeof message);
    map_put(&messages->by_key, text_hash(key), kept);
    if (is_stock && !other)
        ARRAY_PUSH(messages->defaults) = kept;
}

static void read_group(Reader *reader, Messages *messages, const char *prefix, const Node *map)
{
    EACH_KEY (name, map) {
        char *key = memory_printf("%s%s%s", prefix, *prefix ? "." : "", name->text);
        reader->label = key;
        if (strlen(key) > MAX_KEY_BYTES) {
            FAULT(reader, name, "\"%.20s...\" is longer than %d bytes", key, MAX_KEY_BYTES);
        } else if (name[1].type == NODE_MAP && !find(messages, key)) {
            read_group(reader, messages, key, name + 1);
        } else {
            Value text = read_text(reader, name + 1);
            if (text.type != VALUE_NIL)
                add(reader, messages, key, name, as_text(text));
            if (text.type != VALUE_NIL && !text_starts_with(reader->file, STOCK))
                check_markup(reader, name + 1);
            value_release(text);
        }
        free(key);
    }
}

static void read_file(Reader *reader, Messages *messages, const char *path, const char *text)
{
    Node root;
    if (reader_open(reader, path, text, &root) && reader_expect(reader, &root, NODE_MAP))
        read_group(reader, messages, "", &root);
}

static Messages *read_defaults(Reader *reader)
{
    Messages *messages = NEW(Messages);
    EACH (file, *kits_files(reader->draft))
        if (sources_match("messages/*.yaml", file->name) ||
            sources_match(MESSAGES_FILE, file->name))
            read_file(reader, messages, file->path, file->text);
    return messages;
}

void messages_read(Reader *reader, const SourceFile *file)
{
    reader->draft->messages = read_defaults(reader);
    if (file)
        read_file(reader, reader->draft->messages, file->path, file->text);
}

void messages_write_defaults(Buffer *out)
{
    Diagnostics diags = {0};
    Reader reader = {NEW(Draft), &diags};
    kits_choose(&reader, NULL);
    Messages *messages = read_defaults(&reader);
    buffer_add_text(out, "# Keep only the messages that you change. {who} is filled in, and {Who} "
                         "gets a capital.\n");
    const char *file = NULL;
    EACH (each, messages->defaults) {
        const Message *message = *each;
        if (message->where.file != file)
            buffer_add_byte(out, '\n');
        file = message->where.file;
        Value text = value_text(message->text);
        buffer_printf(out, "%s: ", message->key);
        value_print(out, text);
        buffer_add_byte(out, '\n');
        value_release(text);
    }
    messages_free(messages);
    reader_free(&reader);
    draft_free(reader.draft);
    diag_free(&diags);
}

void messages_free(Messages *messages)
{
    if (!messages)
        return;
    arena_free(&messages->arena);
    map_free(&messages->by_key);
    ARRAY_FREE(messages->defaults);
    free(messages);
}

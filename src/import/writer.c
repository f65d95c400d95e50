#include "writer.h"

#include "import/prose.h"

#include <assert.h>
#include <inttypes.h>
#include <strings.h>

/* libyaml breaks a line at the first space past the width. */
enum { WIDTH = 88, SHORT_TEXT = 72 };

static int collect(void *text, unsigned char *bytes, size_t length)
{
    buffer_add(text, bytes, length);
    return 1;
}

static void emit(Writer *writer, yaml_event_t *event, int is_made)
{
    bool is_emitted = is_made && yaml_emitter_emit(&writer->emitter, event);
    assert(is_emitted);
}

static void emit_scalar(Writer *writer, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event;
    emit(writer, &event,
         yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1,
                                      style));
}

/* Quotes what would be read as something other than text. */
static yaml_scalar_style_t text_style(const char *text)
{
    static const char *const reserved[] = {"true", "false", "null", "~", "<<"};
    char *end;
    (void)strtod(text, &end);
    bool needs_quotes = !*end;
    for (size_t i = 0; i < COUNT(reserved); i++)
        needs_quotes |= !strcasecmp(text, reserved[i]);
    return needs_quotes ? YAML_SINGLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
}

static void start_levels(Writer *writer)
{
    for (; writer->started < writer->levels.count; writer->started++) {
        const YamlLevel *level = &writer->levels.items[writer->started];
        if (level->key)
            emit_scalar(writer, level->key, text_style(level->key));
        yaml_event_t event;
        emit(writer, &event,
             level->shape >= BLOCK_LIST
                 ? yaml_sequence_start_event_initialize(&event, NULL, NULL, 1,
                                                        level->shape == INLINE_LIST
                                                            ? YAML_FLOW_SEQUENCE_STYLE
                                                            : YAML_BLOCK_SEQUENCE_STYLE)
                 : yaml_mapping_start_event_initialize(&event, NULL, NULL, 1,
                                                       level->shape == INLINE_MAP
                                                           ? YAML_FLOW_MAPPING_STYLE
                                                           : YAML_BLOCK_MAPPING_STYLE));
    }
}

static void put_scalar(Writer *writer, const char *key, const char *text, yaml_scalar_style_t style)
{
    start_levels(writer);
    if (key)
        emit_scalar(writer, key, text_style(key));
    emit_scalar(writer, text, style);
    writer->values++;
}

void writer_begin(Writer *writer, Circle *circle)
{
    *writer = (Writer){circle};
    yaml_emitter_initialize(&writer->emitter);
    yaml_emitter_set_output(&writer->emitter, collect, &writer->text);
    yaml_emitter_set_unicode(&writer->emitter, 1);
    yaml_emitter_set_width(&writer->emitter, WIDTH);
    yaml_event_t event;
    emit(writer, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit(writer, &event, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1));
    put_open(writer, NULL, BLOCK_MAP);
    start_levels(writer);
}

Buffer writer_end(Writer *writer)
{
    yaml_event_t event;
    put_close(writer);
    emit(writer, &event, yaml_document_end_event_initialize(&event, 1));
    emit(writer, &event, yaml_stream_end_event_initialize(&event));
    yaml_emitter_delete(&writer->emitter);
    buffer_free(&writer->scratch);
    ARRAY_FREE(writer->levels);
    return writer->text;
}

Buffer write_file(Circle *circle, const Zone *zone, void (*fill)(Writer *, const Zone *))
{
    Writer writer;
    writer_begin(&writer, circle);
    fill(&writer, zone);
    return writer_end(&writer);
}

void add_yaml(Circle *circle, WorldFiles *files, const char *path, void (*fill)(Writer *))
{
    Writer writer;
    writer_begin(&writer, circle);
    fill(&writer);
    ARRAY_PUSH(*files) = (WorldFile){memory_string(path), writer_end(&writer)};
}

void put_open(Writer *writer, const char *key, YamlStyle shape)
{
    ARRAY_PUSH(writer->levels) = (YamlLevel){key, shape};
}

void put_close(Writer *writer)
{
    YamlStyle shape = writer->levels.items[--writer->levels.count].shape;
    if (writer->started <= writer->levels.count)
        return;
    writer->started--;
    yaml_event_t event;
    emit(writer, &event,
         shape >= BLOCK_LIST ? yaml_sequence_end_event_initialize(&event)
                             : yaml_mapping_end_event_initialize(&event));
}

void put(Writer *writer, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_truncate(&writer->scratch, 0);
    buffer_vprintf(&writer->scratch, format, arguments);
    va_end(arguments);
    put_scalar(writer, key, buffer_text(&writer->scratch), YAML_ANY_SCALAR_STYLE);
}

void put_true(Writer *writer, const char *key, bool is_true)
{
    if (is_true)
        put(writer, key, "true");
}

void put_nonzero(Writer *writer, const char *key, int64_t number)
{
    if (number)
        put(writer, key, "%" PRId64, number);
}

void put_text(Writer *writer, const char *key, const char *text)
{
    put_scalar(writer, key, text, text_style(text));
}

void put_block(Writer *writer, const char *key, const char *text)
{
    put_scalar(writer, key, text, YAML_LITERAL_SCALAR_STYLE);
}

void put_line(Writer *writer, const char *key, const char *text)
{
    prose_line(&writer->scratch, text, writer->circle->colour_markers);
    if (writer->scratch.length)
        put_text(writer, key, writer->scratch.data);
}

void put_paragraphs(Writer *writer, const char *key, const char *text)
{
    Buffer *markup = &writer->scratch;
    bool is_picture = prose_paragraphs(markup, text, writer->circle->colour_markers);
    if (!markup->length)
        return;
    size_t lines = 1;
    for (const char *at = markup->data; (at = strchr(at, '\n')); at++)
        lines++;
    if (lines == 1 && markup->length + strlen(key) <= SHORT_TEXT) {
        put_text(writer, key, markup->data);
        return;
    }
    bool is_verse = lines > 1 && markup->length / lines < SHORT_TEXT / 2 + 10;
    buffer_add_byte(markup, '\n');
    put_scalar(writer, key, markup->data,
               is_picture || is_verse ? YAML_LITERAL_SCALAR_STYLE : YAML_FOLDED_SCALAR_STYLE);
}

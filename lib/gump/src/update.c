#include "update.h"

GumpUpdate gump_update(uint32_t serial, uint32_t id)
{
    return (GumpUpdate){serial,    id,        GUMP_KEEP, GUMP_KEEP,
                        GUMP_KEEP, GUMP_KEEP, GUMP_KEEP, GUMP_KEEP};
}

void gump_update_free(GumpUpdate *update)
{
    gump_buffer_free(&update->removals.store);
    gump_buffer_free(&update->items.store);
    *update = gump_update(update->serial, update->id);
}

static bool take_keyword(Span *rest, const char *keyword)
{
    Span after = *rest;
    if (!gump_word_is(gump_take_word(&after), keyword))
        return false;
    *rest = after;
    return true;
}

static bool take_target(Span *rest, GumpCommand *command, GumpError *error)
{
    Span name = gump_take_word(rest);
    GumpKind kind = command->element.kind = gump_kind_of(name);
    bool sets = command->verb == GUMP_SET;
    int64_t number;
    if (sets ? !kind : !gump_is_name(name))
        return gump_fail(error, "no element called \"%.*s\" can be updated", QUOTE(name));
    if (!gump_parse_number(gump_take_word(rest), &number, error))
        return false;
    command->key = gump_key(kind, name, number);
    command->element.name = gump_types[kind].name;
    if (kind_is(kind, MARKER)) {
        command->element.index = number;
        return !sets || kind != GUMP_ENDGROUP || !number ||
               gump_fail(error, "write it as \"endgroup 0\"");
    }
    command->element.serial = (uint32_t)number;
    return !sets || gump_check_serial(number, error);
}

static bool take_item_fields(Span *rest, GumpCommand *command, GumpError *error)
{
    for (const uint8_t *field = gump_types[command->element.kind].update; *field; field++) {
        Span word = gump_take_word(rest);
        int64_t number;
        if (!span_size(word) || gump_word_is(word, "-"))
            continue;
        if (!gump_parse_number(word, &number, error))
            return false;
        if (*field != F_TEXT)
            *field_in(&command->element, *field) = number;
        if (*field != F_TEXT || number)
            command->given |= BIT(*field);
    }
    return true;
}

static bool take_command(Span *rest, bool removal, GumpCommand *command, GumpError *error)
{
    if (removal) {
        command->verb = GUMP_REMOVE;
        if (!take_target(rest, command, error))
            return false;
        if (take_keyword(rest, "clear"))
            command->verb = GUMP_CLEAR;
        return true;
    }
    if (!take_keyword(rest, "select")) {
        command->verb = GUMP_SET;
        return take_target(rest, command, error) && take_item_fields(rest, command, error);
    }
    command->verb = GUMP_SELECT;
    if (take_keyword(rest, "gump"))
        command->element.kind = GUMP_ROOT;
    else if (!take_target(rest, command, error))
        return false;
    if (take_keyword(rest, "front"))
        command->verb = GUMP_SELECT_FRONT;
    return true;
}

bool gump_parse_command(Span line, bool removal, GumpCommand *command, GumpError *error)
{
    GumpError cause;
    Span rest = line;
    command->element = (GumpElement){0};
    command->given = command->key = 0;
    if (!take_command(&rest, removal, command, &cause))
        return gump_fail(error, "\"%.*s\": %s", QUOTE(line), cause.message);
    rest = gump_trim(rest);
    return !span_size(rest) ||
           gump_fail(error, "\"%.*s\": \"%.*s\" is surplus", QUOTE(line), QUOTE(rest));
}

bool gump_next_stored(const GumpCommands *list, size_t *at, const char **line, const char **text)
{
    if (*at >= list->store.size)
        return false;
    const char *store = (const char *)list->store.data;
    *line = store + *at;
    *at += strlen(*line) + 1;
    *text = store[(*at)++] ? store + *at : NULL;
    if (*text)
        *at += strlen(*text) + 1;
    return true;
}

bool gump_update_next(const GumpUpdate *update, GumpCommand *command)
{
    bool removal = command->next < update->removals.store.size;
    size_t base = removal ? 0 : update->removals.store.size, at = command->next - base;
    if (!gump_next_stored(removal ? &update->removals : &update->items, &at, &command->line,
                          &command->text))
        return false;
    command->next = base + at;
    return gump_parse_command(span_of(command->line), removal, command, NULL);
}

bool gump_command_gives(const GumpCommand *command, const char *field)
{
    return command->given & BIT(gump_field_of(span_of(field)));
}

static void end_command(GumpCommands *list, const char *text)
{
    put_byte(&list->store, 0);
    put_byte(&list->store, text != NULL);
    if (text)
        put(&list->store, text, strlen(text) + 1);
    list->count++;
}

static GumpCommands *list_for(GumpUpdate *update, GumpVerb verb)
{
    return verb == GUMP_REMOVE || verb == GUMP_CLEAR ? &update->removals : &update->items;
}

void gump_write_target(GumpUpdate *update, GumpVerb verb, GumpKind kind, int64_t serial)
{
    GumpCommands *list = list_for(update, verb);
    if (list == &update->items)
        put_string(&list->store, "select ");
    put_string(&list->store, gump_types[kind].name);
    if (kind != GUMP_ROOT)
        gump_put_decimal(&list->store, " ", serial);
    if (verb == GUMP_CLEAR)
        put_string(&list->store, " clear");
    if (verb == GUMP_SELECT_FRONT)
        put_string(&list->store, " front");
    end_command(list, NULL);
}

void gump_write_item(GumpUpdate *update, const GumpElement *element, uint64_t given,
                     const char *text)
{
    GumpBuffer *out = &update->items.store;
    const ElementType *type = &gump_types[element->kind];
    int64_t number = element->kind == GUMP_ENDGROUP ? 0 : element->index;
    bool has_text = false;
    put_string(out, type->name);
    gump_put_decimal(out, " ", kind_is(element->kind, MARKER) ? number : element->serial);
    for (const uint8_t *field = type->update; *field && given; field++) {
        if (!(given & BIT(*field)))
            put_string(out, " -");
        else if (*field == F_TEXT)
            gump_put_decimal(out, " ", has_text = text != NULL);
        else
            gump_put_decimal(out, " ", field_of(element, *field));
        given &= ~BIT(*field);
    }
    end_command(&update->items, has_text ? text : NULL);
}

uint64_t gump_fields_of_add(const GumpElement *element)
{
    uint64_t given = 0;
    for (const uint8_t *field = gump_types[element->kind].update; *field; field++)
        given |= BIT(*field);
    if (kind_is(element->kind, SERIAL_ID) && element->id == element->serial)
        given &= ~BIT(F_ID);
    return given;
}

static bool check_command(const char *line, const char *text, bool removal, GumpError *error)
{
    GumpCommand command;
    if (!gump_parse_command(span_of(line), removal, &command, error))
        return false;
    if (!(command.given & BIT(F_TEXT)))
        return !text || gump_fail(error, "\"%.60s\" has a text, but does not set hasText", line);
    if (!text)
        return gump_fail(error, "\"%.60s\" sets hasText, but has no text", line);
    return gump_check_utf8(span_of(text), error) &&
           (!kind_is(command.element.kind, TAIL_TEXT) || gump_check_tail(span_of(text), error));
}

/* Reads back the command just written at `start`, and withdraws it if it is faulty. */
static bool confirm(GumpUpdate *update, GumpCommands *list, size_t start, GumpError *error)
{
    const char *line, *text;
    size_t at = start;
    bool ok = list->store.failed || (gump_next_stored(list, &at, &line, &text) &&
                                     check_command(line, text, list == &update->removals, error));
    if (gump_finish(&list->store, start, ok, error))
        return true;
    list->count--;
    return false;
}

static bool add_line(GumpUpdate *update, GumpCommands *list, const char *line, const char *text,
                     GumpError *error)
{
    size_t start = list->store.size;
    put_string(&list->store, line);
    end_command(list, text);
    return confirm(update, list, start, error);
}

bool gump_update_removal(GumpUpdate *update, const char *line, GumpError *error)
{
    return add_line(update, &update->removals, line, NULL, error);
}

bool gump_update_item(GumpUpdate *update, const char *line, const char *text, GumpError *error)
{
    return add_line(update, &update->items, line, text, error);
}

static bool check_known(GumpKind kind, GumpError *error)
{
    return kind ? gump_check_kind(kind, error)
                : gump_fail(error, "an unknown element cannot be updated");
}

static bool add_target(GumpUpdate *update, GumpVerb verb, GumpKind kind, int64_t serial,
                       GumpError *error)
{
    GumpCommands *list = list_for(update, verb);
    size_t start = list->store.size;
    if ((kind != GUMP_ROOT || list == &update->removals) && !check_known(kind, error))
        return false;
    gump_write_target(update, verb, kind, serial);
    return confirm(update, list, start, error);
}

bool gump_update_remove(GumpUpdate *update, GumpKind kind, int64_t serial, GumpError *error)
{
    return add_target(update, GUMP_REMOVE, kind, serial, error);
}

bool gump_update_clear(GumpUpdate *update, GumpKind kind, int64_t serial, GumpError *error)
{
    return add_target(update, GUMP_CLEAR, kind, serial, error);
}

bool gump_update_select(GumpUpdate *update, GumpKind kind, int64_t serial, bool front,
                        GumpError *error)
{
    return add_target(update, front ? GUMP_SELECT_FRONT : GUMP_SELECT, kind, serial, error);
}

static bool add_item(GumpUpdate *update, const GumpElement *element, uint64_t given,
                     GumpError *error)
{
    size_t start = update->items.store.size;
    gump_write_item(update, element, given, item_text(element));
    return confirm(update, &update->items, start, error);
}

bool gump_update_add(GumpUpdate *update, const GumpElement *element, GumpError *error)
{
    if (!check_known(element->kind, error))
        return false;
    if (element->tail && *element->tail && !kind_is(element->kind, TAIL_TEXT))
        return gump_fail(error, "an update cannot carry the tail of a %s",
                         gump_types[element->kind].name);
    return add_item(update, element, gump_fields_of_add(element), error);
}

bool gump_update_change(GumpUpdate *update, const GumpElement *element, const char *fields,
                        GumpError *error)
{
    if (!check_known(element->kind, error))
        return false;
    const ElementType *type = &gump_types[element->kind];
    const char *text_name = kind_is(element->kind, TAIL_TEXT) ? "tail" : "text";
    uint64_t given = 0;
    for (Span rest = span_of(fields), name; span_size(name = gump_take_word(&rest));) {
        bool is_text = gump_word_is(name, text_name);
        Field field = is_text ? F_TEXT : gump_field_of(name);
        if (field_position(type->update, field) < 0 || is_text != (field == F_TEXT))
            return gump_fail(error, "%s has no field \"%.*s\" to change", type->name, QUOTE(name));
        given |= BIT(field);
    }
    return add_item(update, element, given, error);
}

static bool check_range(const char *name, int32_t value, int32_t most, GumpError *error)
{
    return (value >= GUMP_KEEP && value <= most) ||
           gump_fail(error, "an update's %s runs from 0 to %d; %d is outside", name, (int)most,
                     (int)value);
}

bool gump_check_update_header(const GumpUpdate *update, GumpError *error)
{
    return check_range("x", update->x, 0xFFFE, error) &&
           check_range("y", update->y, 0xFFFE, error) &&
           check_range("noclose", update->noclose, 0xFE, error) &&
           check_range("nomove", update->nomove, 0xFE, error) &&
           check_range("visible", update->visible, 0xFE, error) &&
           check_range("page", update->page, 0xFE, error);
}

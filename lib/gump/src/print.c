/* print.c - the canonical form of a gump, and packets as people read them. */
#include "model.h"

/* Numbers the texts by first use. */
typedef struct {
    GumpBuffer *spans;
    Table numbers; /* by hash */
} Numbering;

static uint32_t number_text(Numbering *numbering, Span text)
{
    GumpBuffer *spans = numbering->spans;
    /* Another text with the same hash sends us on to the next seed. */
    for (uint64_t seed = 0; !spans->failed; seed++) {
        uint64_t hash = gump_hash(seed, text.at, span_size(text));
        uint32_t *number = gump_table_put(&numbering->numbers, hash);
        if (!number)
            break;
        if (*number == NONE) {
            *number = (uint32_t)(spans->size / sizeof text);
            put(spans, &text, sizeof text);
            return *number;
        }
        if (span_equal(((const Span *)spans->data)[*number], text))
            return *number;
    }
    spans->failed = true;
    return 0;
}

static void put_element(const Gump *gump, const Element *element, Numbering *numbering,
                        GumpBuffer *out)
{
    const ElementType *type = &gump_types[element->kind];
    Span text = stored(gump, element->text);
    put_string(out, element->kind ? type->name : text.at);
    for (int i = 0; type->layout[i]; i++) {
        bool gumppic = element->kind == GUMP_GUMPPIC;
        if (type->layout[i] == F_TEXT)
            gump_put_decimal(out, " ", number_text(numbering, text));
        else if (type->layout[i] != F_COLOR || (!gumppic && element->kind != GUMP_TILEPIC))
            gump_put_decimal(out, " ", element->fields[i]);
        else if (element->fields[i] || element->tail.size)
            gump_put_decimal(out, gumppic ? " hue=" : ",", element->fields[i]);
    }
    if (element->tail.size) {
        put_byte(out, ' ');
        put_string(out, stored(gump, element->tail).at);
    }
}

void gump_write_layout(const Gump *gump, const char *before, const char *after, GumpBuffer *out,
                       GumpBuffer *texts)
{
    static const char *const flags[] = {"noclose", "nodispose", "nomove", "noresize"};
    GumpHeader header = gump->header;
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        if (*gump_flag(&header, span_of(flags[i]))) {
            put_string(out, before);
            put_string(out, flags[i]);
            put_string(out, after);
        }
    }
    Numbering numbering = {texts};
    for (uint32_t i = 0; i < gump->count; i++) {
        const Element *element = &gump->elements[i];
        put_string(out, before);
        put_element(gump, element, &numbering, out);
        put_string(out, after);
        if (element->serial) {
            put_string(out, before);
            gump_put_decimal(out, "serial ", element->serial);
            put_string(out, after);
        }
    }
    gump_table_free(&numbering.numbers);
    out->failed |= texts->failed;
}

static void put_address(GumpBuffer *out, const char *prefix, uint32_t first, uint32_t second)
{
    gump_put_decimal(out, prefix, first);
    gump_put_decimal(out, " ", second);
}

bool gump_print(const Gump *gump, GumpBuffer *out, GumpError *error)
{
    size_t start = out->size;
    put_address(out, "gump ", gump->header.serial, gump->header.id);
    gump_put_decimal(out, " ", gump->header.x);
    gump_put_decimal(out, " ", gump->header.y);
    put_byte(out, '\n');
    GumpBuffer texts = {0};
    gump_write_layout(gump, "", "\n", out, &texts);
    put_string(out, "texts\n");
    for (size_t i = 0; i < texts.size / sizeof(Span); i++) {
        gump_put_json(out, ((const Span *)texts.data)[i]);
        put_byte(out, '\n');
    }
    gump_buffer_free(&texts);
    return gump_finish(out, start, true, error);
}

static void put_update(const GumpUpdate *update, GumpBuffer *out)
{
    static const char *const names[] = {"\nx ",      "\ny ",       "\nnoclose ",
                                        "\nnomove ", "\nvisible ", "\npage "};
    const int32_t values[] = {update->x,      update->y,       update->noclose,
                              update->nomove, update->visible, update->page};
    put_address(out, "update ", update->serial, update->id);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (values[i] != GUMP_KEEP)
            gump_put_decimal(out, names[i], values[i]);
    for (GumpCommand command = {0}; gump_update_next(update, &command);) {
        bool removal = command.verb == GUMP_REMOVE || command.verb == GUMP_CLEAR;
        put_string(out, removal ? "\nremove " : "\n");
        /* A command may use line ends as spaces. */
        for (const char *c = command.line; *c; c++)
            put_byte(out, is_space(*c) && *c != '\t' ? ' ' : *c);
        if (command.text) {
            put_byte(out, ' ');
            gump_put_json(out, span_of(command.text));
        }
    }
}

static void put_response(const GumpResponse *response, GumpBuffer *out)
{
    put_address(out, "response ", response->serial, response->id);
    gump_put_decimal(out, "\nbutton ", response->button);
    for (size_t i = 0; i < response->switch_count; i++)
        gump_put_decimal(out, "\nswitch ", response->switches[i]);
    for (size_t i = 0; i < response->entry_count; i++) {
        gump_put_decimal(out, "\nentry ", response->entries[i].id);
        put_byte(out, ' ');
        gump_put_json(out, span_of(response->entries[i].text));
    }
}

bool gump_print_packet(const GumpPacket *packet, GumpBuffer *out, GumpError *error)
{
    size_t start = out->size;
    switch (packet->type) {
    case GUMP_PACKET_NONE:
        return gump_fail(error, "there is no packet to print");
    case GUMP_PACKET_OPEN:
        return gump_print(packet->gump, out, error);
    case GUMP_PACKET_UPDATE:
        put_update(&packet->update, out);
        break;
    case GUMP_PACKET_RESPONSE:
        put_response(&packet->response, out);
        break;
    case GUMP_PACKET_CLOSE:
        put_address(out, "close ", packet->close.id, packet->close.button);
        break;
    case GUMP_PACKET_PROBE:
        put_string(out, "probe");
        break;
    case GUMP_PACKET_VERSION:
        gump_put_decimal(out, "version ", packet->version);
        break;
    }
    if (packet->trailing)
        gump_put_decimal(out, "\ntrailing ", (int64_t)packet->trailing);
    put_byte(out, '\n');
    return gump_finish(out, start, true, error);
}

/* templates.c - reads a file of item and character templates. */
#include "reader.h"

#define DEFAULT_PLAYER "player"

static Value read_parent(Reader *reader, const Node *node)
{
    return reader_refer(reader, node, id_kind(reader->subject.id));
}

static Value read_stackable(Reader *reader, const Node *node)
{
    Value stackable = read_boolean(reader, node);
    if (is_true(stackable) && id_kind(reader->subject.id) != KIND_ITEM_TEMPLATE)
        FAULT(reader, node, "only items can be stackable");
    return stackable;
}

static Value read_items(Reader *reader, const Node *node)
{
    return reader_define_each(reader, node, KIND_ITEM_TEMPLATE, &template_shape);
}

static Value read_characters(Reader *reader, const Node *node)
{
    return reader_define_each(reader, node, KIND_CHARACTER_TEMPLATE, &template_shape);
}

static const Key template_keys[] = {
    {"name", read_line, FIELD_NAME},
    {"plural", read_line, FIELD_PLURAL},
    {"description", read_text, FIELD_DESCRIPTION},
    {"room_line", read_text, FIELD_ROOM_LINE},
    {"keywords", read_keywords, FIELD_KEYWORDS},
    {"stackable", read_stackable, FIELD_STACKABLE},
    {"extends", read_parent, FIELD_TEMPLATE},
    {"dialog", read_dialog, FIELD_DIALOG},
    {"items", read_held_items, FIELD_SPAWNS},
    {"spawns", read_spawns, FIELD_SPAWNS},
    {"logics", read_logics, FIELD_LOGICS},
    {"commands", read_commands, FIELD_COMMANDS},
    {"attributes", read_attributes, AS_ATTRIBUTES},
    {"was", read_was},
    {0},
};

static const Key template_file_keys[] = {
    {"items", read_items},
    {"characters", read_characters},
    {0},
};

const Shape template_shape = {"a template", template_keys},
            template_file_shape = {"a file of templates", template_file_keys};

void templates_read(Reader *reader, const SourceFile *file)
{
    Node root;
    if (reader_open(reader, file->path, file->text, &root))
        reader_push_keys(reader, &root, &template_file_shape);
    else
        reader->lacks_templates = true;
}

EntityId templates_default_player(Reader *reader)
{
    uint32_t first = reader->pairs.count;
    reader_push(reader, FIELD_NAME, value_text("a " DEFAULT_PLAYER));
    reader_define(reader, KIND_CHARACTER_TEMPLATE, DEFAULT_PLAYER, &(Node){0}, NULL, NULL, first);
    return id_from_key(KIND_CHARACTER_TEMPLATE, DEFAULT_PLAYER);
}

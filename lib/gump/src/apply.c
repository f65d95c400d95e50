/* apply.c - runs an update on a linked draft of the gump, which replaces it only on success. */
#include "update.h"

#include <stdlib.h>

typedef struct Node {
    Element element;
    Span text, tail;
    struct Node *previous, *next;
    struct Node *twin; /* the next marker with the same key */
    bool removed;
} Node;

typedef struct {
    Node *nodes; /* the first is the root, where the ring of elements starts and ends */
    uint32_t count;
    Table index;  /* key to the first node that has it */
    Node *cursor; /* adds go after it; NULL for the end */
    size_t steps; /* nodes walked past, which a hostile update could make quadratic */
} Draft;

static void link_after(Node *previous, Node *node)
{
    node->previous = previous;
    node->next = previous->next;
    node->next->previous = previous->next = node;
}

static void unlink_node(Node *node)
{
    node->previous->next = node->next;
    node->next->previous = node->previous;
    node->removed = true;
}

static bool index_node(Draft *draft, uint64_t key, Node *node, GumpError *error)
{
    uint32_t *first = gump_table_put(&draft->index, key);
    if (!first)
        return gump_no_memory(error);
    node->twin = *first == NONE ? NULL : &draft->nodes[*first];
    *first = (uint32_t)(node - draft->nodes);
    return true;
}

static bool load(Draft *draft, const Gump *gump, GumpError *error)
{
    Node *root = draft->nodes;
    root->previous = root->next = root;
    draft->count = 1;
    /* Backwards, so that the index ends up at the first of each key. */
    for (uint32_t i = gump->count; i--;) {
        const Element *element = &gump->elements[i];
        Node *node = &draft->nodes[draft->count++];
        *node = (Node){*element, stored(gump, element->text), stored(gump, element->tail)};
        link_after(root, node);
        uint64_t key = gump_element_key(gump, element);
        if (key && !index_node(draft, key, node, error))
            return false;
    }
    return true;
}

static Node *find(Draft *draft, const GumpCommand *command)
{
    /* Adds repeat this one marker, so only the list knows which comes first. */
    if (command->element.kind == GUMP_ENDGROUP) {
        for (Node *node = draft->nodes->next; node != draft->nodes; node = node->next) {
            draft->steps++;
            if (node->element.kind == GUMP_ENDGROUP)
                return command->element.index ? NULL : node;
        }
        return NULL;
    }
    uint32_t first = gump_table_get(&draft->index, command->key);
    Node *node = first == NONE ? NULL : &draft->nodes[first];
    for (; node && node->removed; draft->steps++)
        node = node->twin;
    return node;
}

static bool owns_next(Draft *draft, const Node *owner, const Node *node)
{
    draft->steps++;
    return node->next != draft->nodes && kind_owns(owner->element.kind, node->next->element.kind);
}

static void run_removal(Draft *draft, const GumpCommand *command)
{
    GumpKind kind = command->element.kind;
    if (command->verb == GUMP_CLEAR && !kind_is(kind, CONTAINER))
        return;
    for (Node *node = find(draft, command); node; node = kind == GUMP_PAGE ? node->twin : NULL) {
        while (kind != GUMP_GROUP && owns_next(draft, node, node))
            unlink_node(node->next);
        if (command->verb == GUMP_REMOVE)
            unlink_node(node);
    }
}

static bool run_select(Draft *draft, const GumpCommand *command, GumpError *error)
{
    bool front = command->verb == GUMP_SELECT_FRONT;
    if (command->element.kind == GUMP_ROOT) {
        draft->cursor = front ? draft->nodes : NULL;
        return true;
    }
    Node *target = draft->cursor = find(draft, command);
    if (!target)
        return gump_fail(error, "\"%.60s\": the gump has no such element", command->line);
    if (!front || !kind_is(target->element.kind, CONTAINER))
        while (owns_next(draft, target, draft->cursor))
            draft->cursor = draft->cursor->next;
    return true;
}

static Node *insert(Draft *draft, const GumpElement *given)
{
    Node *node = &draft->nodes[draft->count++];
    *node =
        (Node){{.kind = (uint8_t)given->kind, .serial = given->serial}, span_of(""), span_of("")};
    node->element.fields[0] = given->index;
    if (kind_is(given->kind, REPLY_BUTTON | REPLY_SWITCH | REPLY_ENTRY))
        node->element.fields[field_position(gump_types[given->kind].layout, F_ID)] = given->serial;
    link_after(draft->cursor ? draft->cursor : draft->nodes->previous, node);
    return draft->cursor = node;
}

static bool run_item(Draft *draft, const GumpCommand *command, GumpError *error)
{
    GumpKind kind = command->element.kind;
    Node *node = kind == GUMP_ENDGROUP ? NULL : find(draft, command);
    if (!node) {
        node = insert(draft, &command->element);
        if (!index_node(draft, command->key, node, error))
            return false;
        node->twin = NULL; /* any others were removed */
    }
    const uint8_t *layout = gump_types[kind].layout;
    for (int i = 0; layout[i]; i++)
        if (layout[i] != F_TEXT && command->given & BIT(layout[i]))
            node->element.fields[i] = field_of(&command->element, layout[i]);
    if (command->text)
        *(kind_is(kind, TAIL_TEXT) ? &node->tail : &node->text) = span_of(command->text);
    return true;
}

static bool run_commands(Draft *draft, const GumpUpdate *update, GumpError *error)
{
    bool ok = true;
    for (GumpCommand command = {0}; ok && gump_update_next(update, &command);) {
        if (command.verb == GUMP_REMOVE || command.verb == GUMP_CLEAR)
            run_removal(draft, &command);
        else if (command.verb == GUMP_SET)
            ok = run_item(draft, &command, error);
        else
            ok = run_select(draft, &command, error);
        if (draft->steps > GUMP_MAX_STEPS)
            ok = gump_fail(error, "the update's commands pass over more than %d elements",
                           GUMP_MAX_STEPS);
    }
    return ok;
}

static bool save(const Draft *draft, Gump *gump, GumpError *error)
{
    for (const Node *node = draft->nodes->next; node != draft->nodes; node = node->next)
        if (!gump_append(gump, &node->element, node->text, node->tail, error))
            return false;
    return true;
}

static GumpHeader updated_header(GumpHeader header, const GumpUpdate *update)
{
    if (update->x != GUMP_KEEP)
        header.x = update->x;
    if (update->y != GUMP_KEEP)
        header.y = update->y;
    if (update->noclose != GUMP_KEEP)
        header.noclose = update->noclose;
    if (update->nomove != GUMP_KEEP)
        header.nomove = update->nomove;
    return header;
}

bool gump_apply(Gump *gump, const GumpUpdate *update, GumpError *error)
{
    if (!gump_check_address(gump, "update", update->serial, update->id, error) ||
        !gump_check_update_header(update, error))
        return false;
    Gump *result = gump_new(updated_header(gump->header, update));
    Draft draft = {calloc(1 + gump->count + update->items.count, sizeof(Node))};
    bool ok = result && draft.nodes
                  ? load(&draft, gump, error) && run_commands(&draft, update, error) &&
                        save(&draft, result, error)
                  : gump_no_memory(error);
    free(draft.nodes);
    gump_table_free(&draft.index);
    return gump_replace(gump, result, ok);
}

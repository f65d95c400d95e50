/* summary.c - says what was there, what was read and what went wrong, each thing once. */
#include "circle.h"

#include "base/text.h"

#include <ctype.h>

#define WARNING ": warning: "

/* A loss is wholesale if it is of everything, or of this many that are also this share. */
enum { MANY = 5, ONE_IN = 10 };

static Tally tally_of(const Circle *circle, Part part)
{
    size_t kept = circle->records[part].count;
    if (part == PART_ZONES)
        EACH (zone, circle->records[part])
            kept -= ((const Zone *)*zone)->is_made_up;
    return (Tally){circle->found[part], circle->found[part] - kept};
}

/* Of some things, such as files, one is too many to lose. */
static void note_wholesale(Buffer *out, Tally tally, const char *noun, bool is_each_vital)
{
    if (tally.lost && (is_each_vital || tally.lost == tally.found ||
                       (tally.lost >= MANY && tally.lost * ONE_IN >= tally.found)))
        buffer_printf(out, "LOST: %zu of %zu %ss\n", tally.lost, tally.found, noun);
}

bool circle_list_wholesale(const Circle *circle, Buffer *out)
{
    size_t before = out->length;
    note_wholesale(out, circle->files, "file", true);
    for (Part part = 0; part < PARTS; part++)
        note_wholesale(out, tally_of(circle, part), part_nouns[part], part == PART_ZONES);
    note_wholesale(out, circle->resets, "reset", false);
    return out->length > before;
}

typedef struct {
    ARRAY(const char *) lines;
    size_t order;
    bool is_error;
} Kindred;

/* Warnings are alike if they differ only in their place, numbers, direction and quotation. */
static uint64_t shape_of(const char *message, Buffer *shape)
{
    buffer_truncate(shape, 0);
    if (text_starts_with(message, "exit ") && strstr(message, " is "))
        message = strstr(message, " is ");
    const char *last_quote = strrchr(message, '"'), *place = strstr(message, " has that number");
    for (const char *at = message; *at && !(place && *at == ':'); at++) {
        if (*at == '"')
            at = last_quote;
        else if (!isdigit((unsigned char)*at) && *at != '-')
            buffer_add_byte(shape, *at);
    }
    return text_hash(buffer_text(shape));
}

/* Errors come last, where they will be seen. */
static int by_count(const void *left, const void *right)
{
    const Kindred *a = *(Kindred *const *)left, *b = *(Kindred *const *)right;
    if (a->is_error != b->is_error)
        return a->is_error - b->is_error;
    if (a->lines.count != b->lines.count)
        return a->lines.count < b->lines.count ? 1 : -1;
    return a->order < b->order ? -1 : 1;
}

static void list_kindred(const Kindred *kindred, size_t examples, Buffer *out)
{
    size_t shown = kindred->lines.count < examples ? kindred->lines.count : examples;
    for (size_t i = 0; i < shown; i++)
        buffer_printf(out, "%s%s", i ? "\n" : "", kindred->lines.items[i]);
    if (shown < kindred->lines.count)
        buffer_printf(out, " (and %zu more like it)", kindred->lines.count - shown);
    buffer_add_byte(out, '\n');
}

void circle_list_warnings(const Circle *circle, size_t kinds, size_t examples, Buffer *out)
{
    char *copy = memory_string(buffer_text(&circle->diags->text));
    ARRAY(Kindred *) all = {0};
    Map by_shape = {0};
    Buffer scratch = {0};
    for (char *rest = copy; rest && *rest;) {
        const char *line = strsep(&rest, "\n"), *label = strstr(line, WARNING);
        uint64_t shape = shape_of(label ? label + strlen(WARNING) : line, &scratch);
        Kindred *kindred = map_get(&by_shape, shape);
        if (!kindred) {
            *(kindred = NEW(Kindred)) = (Kindred){.order = all.count, .is_error = !label};
            map_put(&by_shape, shape, ARRAY_PUSH(all) = kindred);
        }
        ARRAY_PUSH(kindred->lines) = line;
    }
    if (all.count)
        qsort(all.items, all.count, sizeof(Kindred *), by_count);
    for (size_t i = 0; i < all.count; i++) {
        if (i < kinds)
            list_kindred(all.items[i], examples, out);
        ARRAY_FREE(all.items[i]->lines);
        free(all.items[i]);
    }
    if (all.count > kinds)
        buffer_printf(out, "The report has %zu more kinds of warning.\n", all.count - kinds);
    ARRAY_FREE(all);
    map_free(&by_shape);
    buffer_free(&scratch);
    free(copy);
}

static void list_losses(const Circle *circle, Buffer *out)
{
    const char *heading = "Not carried over, and listed in the report:\n";
    for (Loss loss = 0; loss < LOSS_COUNT; loss++) {
        if (!circle->losses[loss])
            continue;
        buffer_printf(out, "%s  %s: %zu\n", heading, loss_labels[loss], circle->losses[loss]);
        heading = "";
    }
}

static void list_tally(Buffer *out, Tally tally, const char *noun)
{
    if (tally.found)
        buffer_printf(out, "  %zu of %zu %ss\n", tally.found - tally.lost, tally.found, noun);
}

void circle_summarise(const Circle *circle, Buffer *out)
{
    list_losses(circle, out);
    buffer_add_text(out, "Read:\n");
    for (Part part = 0; part < PARTS; part++)
        list_tally(out, tally_of(circle, part), part_nouns[part]);
    list_tally(out, circle->resets, "reset");
    if (circle->lib.count)
        buffer_printf(out, "  %zu socials, %zu help topics and %zu sets of combat messages\n",
                      circle->socials, circle->topics, circle->blows);
    size_t cut_off = 0;
    EACH (room, circle->records[PART_ROOMS])
        cut_off += !((const Room *)*room)->is_reached;
    if (cut_off)
        buffer_printf(out, "Rooms that no exits lead to from the start: %zu\n", cut_off);
}

/* orion.h - the orion profile's rules, written apart from the diff that must obey them. */
#pragma once
#include "helpers.h"

/* How many fields an add gives, or 0 if Orion cannot update the kind. */
static inline int orion_fields(GumpKind kind)
{
    static const int counts[GUMP_ROOT + 1] = {
        [GUMP_RESIZEPIC] = 5,      [GUMP_CHECKERTRANS] = 4, [GUMP_BUTTON] = 7,
        [GUMP_BUTTONTILEART] = 11, [GUMP_CHECKBOX] = 6,     [GUMP_RADIO] = 6,
        [GUMP_TEXT] = 6,           [GUMP_CROPPEDTEXT] = 6,  [GUMP_TILEPIC] = 8,
        [GUMP_TILEPICHUE] = 8,     [GUMP_GUMPPIC] = 7,      [GUMP_GUMPPICTILED] = 7,
    };
    return counts[kind];
}

/* Pages with this index, or controls with this id. */
static inline int count_like(const Gump *gump, GumpKind kind, int64_t number)
{
    int count = 0;
    GumpElement element;
    for (size_t i = 0; gump_get(gump, i, &element); i++)
        count += element.kind == kind && (kind == GUMP_PAGE ? element.index : element.id) == number;
    return count;
}

/* `gump` is what the client has just before the command. */
static inline const char *orion_fault_in(const Gump *gump, const GumpCommand *command,
                                         const char *previous)
{
    GumpKind kind = command->element.kind;
    int64_t number = kind == GUMP_PAGE ? command->element.index : command->element.serial;
    GumpElement target;
    if (kind == GUMP_ROOT)
        return NULL;
    bool adds = !gump_find(gump, kind, number, &target);
    if (adds && command->verb != GUMP_SET)
        return "a missing target";
    if (adds && strncmp(previous, "select ", 7))
        return "an add without its own select";
    if (kind == GUMP_PAGE) {
        if (!number || count_like(gump, kind, number) > 1)
            return "page 0, or a repeated page";
        if (adds && strcmp(previous, "select gump"))
            return "a new page that is not at the end";
        return command->verb == GUMP_SELECT ? "the end of a page" : NULL;
    }
    if (!orion_fields(kind) || command->verb == GUMP_CLEAR || command->verb == GUMP_SELECT_FRONT)
        return "an element or verb outside the profile";
    if (kind >= GUMP_BUTTON && kind <= GUMP_RADIO &&
        (count_like(gump, kind, number) != !adds || (!adds && target.id != number)))
        return "a control whose id is not its own serial";

    int fields = -1;
    for (const char *c = command->line; *c; c++)
        fields += *c == ' ';
    if (fields > orion_fields(kind))
        return "an [id]";
    if (adds && (fields < orion_fields(kind) || strstr(command->line, " - ")))
        return "an add that leaves out a field";
    if (command->line[strlen(command->line) - 1] == '-')
        return "a dash for the last field";
    if ((kind == GUMP_TEXT || kind == GUMP_CROPPEDTEXT) && command->element.color)
        return "a text color";
    return NULL;
}

/* The first rule that the update breaks, or NULL. */
static inline const char *orion_fault(const Gump *before, const GumpUpdate *update)
{
    if (update->x > 32767 || update->y > 32767 || update->visible != GUMP_KEEP ||
        update->page != GUMP_KEEP)
        return "a header field";
    /* Only what exists matters to the rules, so each command can run alone. */
    Gump *gump = gump_copy(before);
    const char *fault = NULL, *previous = "";
    for (GumpCommand command = {0}; !fault && gump_update_next(update, &command);) {
        fault = orion_fault_in(gump, &command, previous);
        previous = command.line;
        GumpUpdate step = gump_update(update->serial, update->id);
        OK(command.verb <= GUMP_CLEAR
               ? gump_update_removal(&step, command.line, &error)
               : gump_update_item(&step, command.line, command.text, &error));
        OK(gump_apply(gump, &step, &error));
        gump_update_free(&step);
    }
    gump_free(gump);
    return fault;
}

/* Diffs, and checks that the update is in its profile and gives `after`. Returns its size: 0 if
 * the gumps are the same, or -1 for a resend. */
static inline long checked_diff(const Gump *before, const Gump *after, GumpProfile profile,
                                bool compress)
{
    GumpBuffer out = {0};
    GumpDiff result = gump_diff(before, after, profile, compress, &out, &error);
    OK(result != GUMP_DIFF_FAILED);
    assert_int_equal(result == GUMP_DIFF_SAME, gump_equal(before, after));
    long size = result == GUMP_DIFF_RESEND ? -1 : (long)out.size;
    if (result == GUMP_DIFF_UPDATE) {
        GumpPacket packet;
        Gump *gump = gump_copy(before);
        OK(gump_decode(out.data, out.size, &packet, &error));
        const char *fault = NULL;
        if (!gump_apply(gump, &packet.update, &error))
            fault = error.message;
        else if (!gump_equal(gump, after))
            fault = "the wrong result";
        else if (profile == GUMP_PROFILE_ORION)
            fault = orion_fault(before, &packet.update);
        if (fault) {
            out.size = 0;
            gump_print(before, &out, NULL);
            gump_print(after, &out, NULL);
            gump_print_packet(&packet, &out, NULL);
            fputs((char *)out.data, stderr);
            fail_msg("%s", fault);
        }
        gump_free(gump);
        gump_packet_free(&packet);
    }
    gump_buffer_free(&out);
    return size;
}

/* read_rooms.c - records of .wld files. */
#include "scanner.h"

#include "import/vocabulary.h"

static void warn_unsound(Scanner *scanner, const char *what)
{
    WARN(scanner, "%s is left out: expected %s", what, scanner->expected);
}

void read_extra(Scanner *scanner, CircleRecord *record)
{
    Extra extra = {scan_where(scanner)};
    if (scan_text(scanner, &extra.keywords) && scan_text(scanner, &extra.text))
        ARRAY_PUSH(record->extras) = extra;
    else
        warn_unsound(scanner, "an extra description");
}

static void read_exit(Scanner *scanner, Room *room, int direction)
{
    Passage exit = {scan_where(scanner), .direction = direction};
    Diagnostics *diags = scanner->circle->diags;
    if (!scan_text(scanner, &exit.description) || !scan_text(scanner, &exit.keywords) ||
        !SCAN_NUMBERS(scanner, "door, key and room", 3, &exit.door, &exit.key, &exit.to_vnum)) {
        warn_unsound(scanner, "an exit");
        return;
    }
    if (direction < 0 || direction >= DIRECTIONS) {
        diag_warning(diags, exit.where, "exit in unknown direction %d is left out", direction);
        return;
    }
    if (room->exits[direction])
        diag_warning(diags, room->exits[direction]->where,
                     "exit %s is left out: a later one replaces it", direction_names[direction]);
    else
        room->exits[direction] = NEW(Passage);
    *room->exits[direction] = exit;
}

static bool read_flag_line(Scanner *scanner, Room *room)
{
    const char *line = scan_in_record(scanner);
    Fields fields = fields_of(line);
    bool is_wide = fields.count >= 6;
    if (fields.count < 2 || !field_number(fields.at[0], &room->zone_vnum))
        return scan_fail(scanner, "zone, flags and sector");
    if (!scan_flags(scanner, fields.at + 1, is_wide ? 4 : 1, &room->record.flags))
        return false;
    bool has_sector = field_number(fields.at[is_wide ? 5 : 2], &room->sector);
    if (!has_sector || (fields.count != 3 && fields.count != 6))
        WARN(scanner, "unusual fields \"%.60s\": only the first flags and sector are read", line);
    scanner->circle->is_tba |= fields.count == 6;
    return true;
}

static bool read_block(Scanner *scanner, CircleRecord *record, const char *line)
{
    int direction;
    if (line_has_number(line, 'D', &direction))
        read_exit(scanner, (Room *)record, direction);
    else if (line_is(line, 'E'))
        read_extra(scanner, record);
    else
        return line_is(line, 'S');
    return true;
}

bool read_room(Scanner *scanner, CircleRecord *record)
{
    Room *room = (Room *)record;
    if (!scan_text(scanner, &record->name) || !scan_text(scanner, &room->description) ||
        !read_flag_line(scanner, room))
        return false;
    scan_blocks(scanner, record, read_block);
    return true;
}

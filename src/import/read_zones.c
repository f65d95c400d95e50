/* read_zones.c - records of .zon files. */
#include "scanner.h"

#include <ctype.h>

enum { MINUTES_IN_A_YEAR = 365 * 24 * 60 };

/* CircleMUD 3.0 has top, minutes and mode. 3.1 puts the bottom first; tbaMUD adds flags and levels.
 */
static bool read_header(Scanner *scanner, Zone *zone, const char *line)
{
    Fields fields = fields_of(line);
    int numbers[4] = {0}, count = 0;
    while (count < 4 && count < fields.count && field_number(fields.at[count], &numbers[count]))
        count++;
    if (count < 3)
        return scan_fail(scanner, "the zone's rooms, lifespan and reset mode");
    bool has_bottom = count == 4 && numbers[0] <= numbers[1];
    zone->bottom = has_bottom ? numbers[0] : -1;
    zone->top = numbers[has_bottom];
    int minutes = numbers[has_bottom + 1];
    zone->minutes = minutes < 1 ? 1 : minutes > MINUTES_IN_A_YEAR ? MINUTES_IN_A_YEAR : minutes;
    zone->mode = numbers[has_bottom + 2];
    bool is_wide = has_bottom && fields.count == 10 &&
                   field_number(fields.at[8], &zone->min_level) &&
                   field_number(fields.at[9], &zone->max_level) &&
                   scan_flags(scanner, fields.at + 4, 4, &zone->record.flags);
    if (!is_wide && fields.count > 3 + has_bottom)
        WARN(scanner, "\"%.60s\" is left out: it follows the reset mode",
             fields.at[3 + has_bottom]);
    return true;
}

static void read_reset(Scanner *scanner, Zone *zone, const char *line)
{
    Reset reset = {scan_where(scanner), *line};
    Fields fields = fields_of(line + 1);
    int needed = strchr("GRTV", *line) ? 2 : 3, condition = 0;
    bool is_sound = fields.count > needed && field_number(fields.at[0], &condition);
    for (int i = 0; i < needed; i++)
        is_sound = is_sound && field_number(fields.at[i + 1], &reset.arguments[i]);
    if (strchr("TV", *line)) /* only a room's needs the room */
        field_number(fields.at[3], &reset.arguments[2]);
    if (*line == 'V' && fields.count > 5) {
        reset.variable =
            circle_keep(scanner->circle,
                        memory_printf("%.*s", (int)strcspn(fields.at[4], " \t"), fields.at[4]));
        reset.value = circle_keep(
            scanner->circle, memory_printf("%.*s", (int)strcspn(fields.at[5], "\t"), fields.at[5]));
    }
    reset.is_conditional = condition;
    scanner->circle->resets.found++;
    scanner->circle->resets.lost += !is_sound || !strchr("MOGEPDRTV", *line);
    if (!strchr("MOGEPDRTV", *line)) {
        WARN(scanner, "unknown reset \"%.40s\" is left out", line);
        return;
    }
    if (!is_sound) {
        WARN(scanner, "reset \"%.40s\" is left out: expected %d numbers", line, needed + 1);
        /* What depends on it must not fall to the one before. */
        reset.command = *line == 'M' ? 'm' : '*';
    }
    ARRAY_PUSH(zone->resets) = reset;
}

static bool is_reset(const char *line)
{
    return isupper((unsigned char)*line) && isblank((unsigned char)line[1]) &&
           field_number(line + 1, NULL) && !strchr(line, '~');
}

/* 0 if the line cannot give the zone's rooms, lifespan and mode; 2 if those rooms fit its number.
 */
static int header_likeness(const Zone *zone, const char *line)
{
    Fields fields = fields_of(line);
    int first, second;
    if (fields.count < 3 || !field_number(fields.at[0], &first) ||
        !field_number(fields.at[1], &second) || !field_number(fields.at[2], NULL))
        return 0;
    return 1 + ((first > second ? first : second) / ZONE_SIZE >= zone->record.vnum);
}

/* Derivatives add notes, authors and numbers of their own, before the header and after it. */
static bool read_heading(Scanner *scanner, Zone *zone)
{
    const char *header = NULL, *second_text = NULL, *line;
    uint32_t header_end = 0, others = 0, texts = 1;
    while ((line = scan_in_record(scanner)) && !line_is(line, 'S') && !is_reset(line)) {
        if (header_likeness(zone, line) > (header ? header_likeness(zone, header) : 0))
            header = line, header_end = scanner->next;
        else if (!header && *line != '^' && strchr(line, '~') && texts++ == 1)
            second_text = line;
        others++;
    }
    if (!header)
        return scan_fail(scanner, "the zone's rooms, lifespan and reset mode");
    uint32_t end = scanner->next - !!line;
    if (texts == 2) { /* tbaMUD and Oasis put the builders first */
        zone->builders = zone->record.name;
        zone->record.name = circle_keep(
            scanner->circle, memory_printf("%.*s", (int)strcspn(second_text, "~"), second_text));
    }
    scanner->next = header_end;
    if (others > 1 + (texts == 2))
        WARN(scanner, "the other lines of the zone's heading are left out");
    bool is_sound = read_header(scanner, zone, header);
    scanner->next = end;
    return is_sound;
}

bool read_zone(Scanner *scanner, CircleRecord *record)
{
    Zone *zone = (Zone *)record;
    if (!scan_text(scanner, &record->name) || !read_heading(scanner, zone))
        return false;
    for (const char *line; (line = scan_in_record(scanner)) && !line_is(line, 'S');)
        read_reset(scanner, zone, line);
    return true;
}

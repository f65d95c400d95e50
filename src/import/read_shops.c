/* read_shops.c - records of .shp files. */
#include "scanner.h"

#include "base/text.h"
#include "import/vocabulary.h"

/* Before version 3 of the format, lists had a fixed length. Since, they end with -1. */
enum { OLD_LIST_LENGTH = 5, OPEN_ENDED = -1 };

/* Shop files may have a comment after each number. */
static bool read_number(Scanner *scanner, const char *expected, int *number)
{
    const char *line = scan_in_record(scanner);
    char *bare = memory_printf("%.*s", line ? (int)strcspn(line, ";") : 0, line ? line : "");
    bool is_sound = field_number(bare, number);
    free(bare);
    return is_sound || scan_fail(scanner, expected);
}

static bool read_list(Scanner *scanner, const char *expected, int length, Integers *list)
{
    for (int i = 0, number; i != length; i++) {
        if (!read_number(scanner, expected, &number))
            return false;
        if (number >= 0)
            ARRAY_PUSH(*list) = number;
        else if (length == OPEN_ENDED)
            break;
    }
    return true;
}

static bool read_factor(Scanner *scanner, double *factor)
{
    const char *line = scan_in_record(scanner);
    char *end = NULL;
    *factor = line ? strtod(line, &end) : -1;
    return (end != line && *end != ',' && *factor >= 0 && *factor < 1e6) ||
           scan_fail(scanner, "a price factor such as 1.15");
}

static bool read_types(Scanner *scanner, Shop *shop)
{
    for (const char *line; (line = scan_in_record(scanner));) {
        const char *rest = line;
        long type = type_named(&rest);
        if (type < 0)
            type = strtol(line, (char **)&rest, 10);
        if (type < 0)
            return true;
        if (rest == line || type > INT16_MAX) {
            WARN(scanner, "unknown object type \"%.40s\" is left out", line);
            continue;
        }
        ARRAY_PUSH(shop->types) = (int)type;
        if (strspn(rest, " \t") < strcspn(rest, ";"))
            ARRAY_PUSH(shop->conditions) =
                circle_keep(scanner->circle,
                            memory_printf("%s %.200s", type_word(scanner->circle, (int)type).text,
                                          text_skip(rest)));
    }
    return scan_fail(scanner, "object types and then -1");
}

static bool read_flags(Scanner *scanner, uint64_t *flags)
{
    Fields fields = fields_of(scan_in_record(scanner));
    return scan_flags(scanner, fields.at, 1, flags);
}

static bool is_version_3(const Scanner *scanner)
{
    EACH (line, scanner->lines) {
        if (line_starts_record(text_skip(*line), NULL))
            break;
        if (strstr(*line, "v3."))
            return true;
    }
    return false;
}

bool read_shop(Scanner *scanner, CircleRecord *record)
{
    Shop *shop = (Shop *)record;
    bool is_new = is_version_3(scanner);
    if (!read_list(scanner, "an object to sell, or -1", is_new ? OPEN_ENDED : OLD_LIST_LENGTH,
                   &shop->products) ||
        !read_factor(scanner, &shop->charges) || !read_factor(scanner, &shop->pays) ||
        !(is_new ? read_types(scanner, shop)
                 : read_list(scanner, "an object type", OLD_LIST_LENGTH, &shop->types)))
        return false;
    for (int i = 0; i < SHOP_MESSAGES; i++)
        if (!scan_text(scanner, &shop->messages[i]))
            return false;
    if (!read_number(scanner, "the keeper's temper", &shop->temper) ||
        !read_flags(scanner, &record->flags) ||
        !read_number(scanner, "the keeper's number", &shop->keeper) ||
        !read_flags(scanner, &shop->refuses) ||
        !read_list(scanner, "a room, or -1", is_new ? OPEN_ENDED : 1, &shop->rooms))
        return false;
    for (size_t i = 0; i < COUNT(shop->hours); i++)
        if (!read_number(scanner, "an hour", &shop->hours[i]))
            return false;
    return true;
}

#include "scanner.h"

#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>

#define BLANKS " \t"

Scanner scanner_open(Circle *circle, const char *file, const Buffer *bytes)
{
    Scanner scanner = {circle, circle_keep(circle, memory_string(file))};
    scanner.text = circle_decode(circle, scanner.file, bytes);
    for (char *rest = scanner.text.data; rest && *rest;)
        ARRAY_PUSH(scanner.lines) = strsep(&rest, "\n");
    return scanner;
}

void scanner_close(Scanner *scanner)
{
    buffer_free(&scanner->text);
    ARRAY_FREE(scanner->lines);
}

Where scan_where(const Scanner *scanner)
{
    return (Where){scanner->file, (int)scanner->next};
}

static const char *unindented(const char *line)
{
    return line + strspn(line, BLANKS);
}

const char *scan_line(Scanner *scanner)
{
    while (scanner->next < scanner->lines.count) {
        const char *line = unindented(scanner->lines.items[scanner->next++]);
        if (*line && *line != '*')
            return line;
    }
    return NULL;
}

const char *scan_in_record(Scanner *scanner)
{
    const char *line = scan_line(scanner);
    if (line && (*line == '$' || line_starts_record(line, NULL))) {
        scanner->next--;
        return NULL;
    }
    return line;
}

/* Returns what follows the number, or NULL. */
static const char *after_number(const char *text, int *number)
{
    char *end;
    long long value = strtoll(text, &end, 10);
    if (end == text || value < -INT_MAX || value > INT_MAX)
        return NULL;
    if (number)
        *number = (int)value;
    return end;
}

bool line_starts_record(const char *line, int *vnum)
{
    if (*line != '#' || !isdigit((unsigned char)line[1]))
        return false;
    const char *rest = after_number(line + 1, vnum);
    return rest && !rest[strspn(rest, "~" BLANKS)];
}

bool line_is(const char *line, char letter)
{
    return *line == letter && !*unindented(line + 1);
}

bool line_has_number(const char *line, char letter, int *number)
{
    const char *rest = *line == letter ? after_number(line + 1, number) : NULL;
    return rest && !*unindented(rest);
}

bool scan_fail(Scanner *scanner, const char *expected)
{
    scanner->expected = expected;
    return false;
}

/* Pictures end lines with "~~ " so as not to end the text, so only a lone ~ may have blanks after.
 */
static const char *closing_tilde(const char *line)
{
    const char *last = strrchr(line, '~');
    return last && (!last[1] || (last == strchr(line, '~') && !*unindented(last + 1))) ? last
                                                                                       : NULL;
}

/* The index of the next line that ends a text, or one past the last. It is remembered, or a file
 * with no ~ would be searched again for each record. */
static uint32_t find_text_end(Scanner *scanner)
{
    if (scanner->next < scanner->searched_from || scanner->next > scanner->text_end)
        scanner->searched_from = scanner->text_end = scanner->next;
    while (scanner->text_end < scanner->lines.count &&
           !closing_tilde(scanner->lines.items[scanner->text_end]))
        scanner->text_end++;
    return scanner->text_end;
}

static bool refuse_text(Scanner *scanner, const char *expected)
{
    scanner->next += scanner->next < scanner->lines.count;
    return scan_fail(scanner, expected);
}

bool scan_text(Scanner *scanner, const char **text)
{
    char **lines = scanner->lines.items;
    uint32_t first = scanner->next, last = find_text_end(scanner);
    const char *tilde = last < scanner->lines.count ? closing_tilde(lines[last]) : NULL;
    /* One that lacks its ~ runs on into the next record's name. */
    if (!tilde ||
        (last > first && tilde > lines[last] && line_starts_record(lines[last - 1], NULL)))
        return refuse_text(scanner, "a text that ends with ~");
    size_t length = tilde - lines[first];
    if (length > CIRCLE_MAX_TEXT_BYTES)
        return refuse_text(scanner, "a text of at most 64 KiB");

    /* The lines still lie one after another, with a NUL for each line feed. */
    char *copy = memory_zeroed(length + 1);
    for (size_t i = 0; i < length; i++)
        copy[i] = lines[first][i] ? lines[first][i] : '\n';
    *text = circle_keep(scanner->circle, copy);
    scanner->next = last + 1;
    return true;
}

bool scan_cases(Scanner *scanner)
{
    enum { CASES = 5 };
    for (uint32_t i = scanner->next; i < scanner->next + CASES; i++)
        if (i >= scanner->lines.count || !closing_tilde(scanner->lines.items[i]))
            return false;
    scanner->next += CASES;
    return true;
}

Fields fields_of(const char *line)
{
    Fields fields = {0};
    for (int i = 0; i < MAX_FIELDS; i++) {
        if (line && *(line = unindented(line))) {
            fields.at[fields.count++] = line;
            line += strcspn(line, BLANKS);
        } else {
            fields.at[i] = "0";
        }
    }
    return fields;
}

static bool ends_field(const char *rest)
{
    return rest && (!*rest || isblank((unsigned char)*rest));
}

bool field_number(const char *field, int *number)
{
    return ends_field(after_number(field, number));
}

bool field_dice(const char *field, Dice *dice)
{
    *dice = (Dice){0};
    if (!(field = after_number(field, &dice->count)) || tolower((unsigned char)*field) != 'd' ||
        !(field = after_number(field + 1, &dice->sides)))
        return false;
    return ends_field(field) || field_number(field + (*field == '+'), &dice->bonus);
}

bool scan_numbers(Scanner *scanner, const char *expected, int least, int most, int *const places[])
{
    const char *line = scan_in_record(scanner);
    Fields fields = fields_of(line);
    int count = 0;
    while (count < most && count < fields.count && field_number(fields.at[count], places[count]))
        count++;
    if (count < least)
        return scan_fail(scanner, expected);
    if (count < fields.count)
        WARN(scanner, "\"%.60s\" is left out: it follows %s", fields.at[count], expected);
    return true;
}

static bool field_flags(const char *field, uint64_t *flags)
{
    char *end;
    errno = 0;
    *flags = (uint64_t)strtoll(field, &end, 10);
    if (end > field) {
        *flags = *field == '-' ? (uint32_t)*flags : *flags;
        return ends_field(end) && !errno;
    }
    while (isalpha((unsigned char)*field)) {
        int bit = *field >= 'a' ? *field - 'a' : *field - 'A' + 26;
        /* The Bylins family puts a word's number after each letter. Only the first is Circle's. */
        char word = isdigit((unsigned char)*++field) ? *field++ : '0';
        *flags |= (uint64_t)(word == '0') << bit;
    }
    return ends_field(field);
}

bool scan_flags(Scanner *scanner, const char *const *fields, int words, uint64_t *flags)
{
    *flags = 0;
    for (int i = 0; i < words; i++) {
        uint64_t word;
        if (!field_flags(fields[i], &word))
            return scan_fail(scanner, "flags, as a number or letters");
        if (i < 2)
            *flags |= word << 32 * i;
        else if (word)
            WARN(scanner, "unknown flags \"%.*s\" are left out", (int)strcspn(fields[i], BLANKS),
                 fields[i]);
    }
    return true;
}

void scan_blocks(Scanner *scanner, CircleRecord *record, BlockReader *read_block)
{
    bool was_known = true;
    for (const char *line; (line = scan_in_record(scanner));) {
        int trigger;
        bool is_trigger = line_has_number(line, 'T', &trigger);
        if (is_trigger)
            ARRAY_PUSH(record->triggers) = trigger;
        bool is_known = is_trigger || read_block(scanner, record, line);
        if (was_known && !is_known)
            WARN(scanner, "unknown block \"%.40s\" is left out", line);
        was_known = is_known;
    }
}
